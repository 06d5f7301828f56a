import { stringAt, valueAt } from '../../src/core/json.ts';
import type { Effect, Problem, Rule } from '../../src/core/rule.ts';
import { describeType, quote } from '../../src/core/wording.ts';
import { isInstall, type Resource } from '../../src/model/cluster.ts';
import { isRenderedProfile, performanceProfiles } from '../../src/model/views/machine-pools.ts';
import { performanceProfile } from '../bootstrap/examples.ts';
import { RENDER_DIES } from '../bootstrap/outcomes.ts';
import { firstInBoth, parseCpuList } from './cpu-lists.ts';

interface Fault extends Pick<Problem, 'path' | 'message' | 'help'> {
  logLine: string;
  /** Whether the profile cannot even be rendered. Otherwise only the webhook objects. */
  stopsRender: boolean;
}

const CPU = ['spec', 'cpu'];
const SETS = ['reserved', 'isolated', 'offlined', 'shared'];
const REQUIRED = ['reserved', 'isolated'];

function listFault({ value, schema }: Resource, set: string): Fault[] {
  const path = [...CPU, set];
  const list = valueAt(value, ...path) ?? null;
  if (typeof list !== 'string') {
    // Where there is a schema, that reports the type.
    if (list === null || schema) return [];
    const message = `The ${set} CPUs are ${describeType(list)}, but a PerformanceProfile takes a string.`;
    return [{ path, message, logLine: 'json: cannot unmarshal', stopsRender: true }];
  }
  if (list === '' && REQUIRED.includes(set))
    return [{ path, message: `The list of ${set} CPUs is empty.`, logLine: 'can not be empty', stopsRender: false }];
  if (parseCpuList(list)) return [];
  const logLine =
    /^[\d,-]+$/.test(list) && !/(?:^|[,-])(?:[,-]|$)/.test(list) ? 'invalid range' : 'strconv.Atoi: parsing';
  return [{ path, message: `${quote(list)} is not a list of CPUs.`, logLine, stopsRender: set !== 'shared' }];
}

function overlaps({ value }: Resource): Fault[] {
  const lists = SETS.map((set) => ({ set, cpus: parseCpuList(stringAt(value, ...CPU, set) ?? '') ?? [] }));
  return lists.flatMap(({ set, cpus }, index) =>
    lists.slice(0, index).flatMap((earlier) => {
      const cpu = firstInBoth(cpus, earlier.cpus);
      if (cpu === undefined) return [];
      const message = `The ${earlier.set} and the ${set} CPUs overlap, starting at CPU ${cpu}.`;
      const help = 'Put each CPU into one list only.';
      return [{ path: [...CPU, set], message, help, logLine: 'cpus overlap', stopsRender: false }];
    }),
  );
}

function opposedHints({ value }: Resource): Fault[] {
  const hints = ['spec', 'workloadHints'];
  if (!['highPowerConsumption', 'perPodPowerManagement'].every((hint) => valueAt(value, ...hints, hint) === true))
    return [];
  return [
    {
      path: [...hints, 'perPodPowerManagement'],
      message: 'The hints highPowerConsumption and perPodPowerManagement exclude each other.',
      help: 'Turn one of the two off.',
      logLine: 'Invalid WorkloadHints configuration',
      stopsRender: true,
    },
  ];
}

const webhookRefuses = (logLine: string): Effect => ({
  outcome: 'refused',
  consequence: "the Node Tuning Operator's webhook refuses it.",
  logLine,
});

const SLIPS_THROUGH: Partial<Problem> = {
  severity: 'warning',
  effect: {
    outcome: 'silent',
    consequence: 'it is created before the webhook that would refuse it, and the nodes are tuned wrongly.',
  },
};

export const invalidPerformanceProfile: Rule = {
  id: 'admission/invalid-performance-profile',
  severity: 'error',
  summary: "A PerformanceProfile's CPU lists are malformed, empty or overlapping, or its hints exclude each other.",
  why: "The schema takes any string, and the operator's webhook makes these checks. In an install, a list that cannot be read or opposed hints stop a render step. The rest is a warning there, since the webhook is not up yet and fails open.",
  source:
    'openshift/cluster-node-tuning-operator pkg/apis/performanceprofile/v2/performanceprofile_validation.go, pkg/performanceprofile/cmd/render/render.go; kubernetes/utils cpuset',
  releases: { from: '4.16' },
  effect: webhookRefuses('cpus overlap'),
  help: 'Write numbers and rising ranges in quotes, with commas and no spaces between them, such as "0-1,32-33".',
  examples: {
    failing: performanceProfile('reserved: 0-3, isolated: 2-31'),
    passing: performanceProfile('reserved: 0-3, isolated: 4-31'),
  },
  check(cluster, report) {
    for (const at of performanceProfiles(cluster)) {
      const faults = [...SETS.flatMap((set) => listFault(at, set)), ...overlaps(at), ...opposedHints(at)];
      for (const { logLine, stopsRender, ...fault } of faults) {
        const inInstall =
          stopsRender && isRenderedProfile(at) ? { effect: { ...RENDER_DIES, logLine } } : SLIPS_THROUGH;
        report({ ...fault, at, ...(isInstall(cluster) ? inInstall : { effect: webhookRefuses(logLine) }) });
      }
    }
  },
};
