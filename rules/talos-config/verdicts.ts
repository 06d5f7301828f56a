// How the rules of both Talos families go through configs and word what they find.

import { isIn } from '../../src/core/releases.ts';
import type { Effect, Problem, Reporter } from '../../src/core/rule.ts';
import { listed, quote } from '../../src/core/wording.ts';
import type { Cluster } from '../../src/model/cluster.ts';
import type { LoadFault } from '../../src/sources/talos/config/fault.ts';
import { type Field, whereKnown } from '../../src/sources/talos/config/field.ts';
import type { MachineConfig } from '../../src/sources/talos/config/machine-config.ts';
import { LAYER, type Origin } from '../../src/sources/talos/config/node.ts';
import { isDescribed } from '../../src/sources/talos/versions.ts';

export const TALOS_REFUSES: Effect = {
  outcome: 'refused',
  consequence: 'Talos refuses the config, and the node never joins the cluster.',
};

export const PATCH_IS_REFUSED: Effect = {
  outcome: 'refused',
  consequence: 'the patch is refused, so the node gets no config.',
};

export const V1ALPHA1_SOURCE = 'siderolabs/talos pkg/machinery/config/types/v1alpha1/v1alpha1_validation.go';

/** Some of the checks are younger than the releases before this one. */
const FIRST_ALIKE = '1.9';

interface Details extends Pick<Problem, 'help' | 'severity' | 'effect' | 'part'> {
  /** The setting that makes it a fault. The finding points at whichever of the two a later patch wrote. */
  given?: Field;
}

export interface Verdicts {
  /** `predicate` follows the name of the field. */
  refuse(field: Field, predicate: string, details?: Details): void;
  /** The field must be set, and pass the test where there is one. `expected` completes "It must be …". */
  demand(field: Field, test?: (text: string) => boolean, expected?: string): void;
  /** The field may be empty; otherwise it must pass the test. */
  allow(field: Field, test: (text: string) => boolean, expected: string): void;
  allowOneOf(field: Field, words: readonly string[]): void;
}

/** The query of a URL may hold a join token. */
const withoutQuery = (text: string): string => text.replace(/\?.*/s, '?…');

const placeOf = ({ at, path }: Origin): Pick<Problem, 'at' | 'path'> => ({ at, path });

/** A finding in a patch file also names the config that it was applied to. */
function reporterFor(
  { talos }: Cluster,
  report: Reporter,
): (origin: Origin, problem: Omit<Problem, 'at' | 'path'>) => void {
  return (origin, { related = [], ...problem }) => {
    const patched = origin.layer >= LAYER.patch ? talos?.patched : undefined;
    const config = patched ? [{ ...placeOf(patched), message: 'The patch is applied to this config.' }] : [];
    report({ ...placeOf(origin), ...problem, related: [...related, ...config] });
  };
}

function verdictsFor(cluster: Cluster, report: Reporter, isCertain: boolean): Verdicts {
  const reportAt = reporterFor(cluster, report);
  const refuse: Verdicts['refuse'] = (field, predicate, { given, ...details } = {}) => {
    const [blamed, other] = given && given.origin.layer > field.origin.layer ? [given, field] : [field, given];
    const related =
      other?.node && other.origin.layer > LAYER.generated
        ? [{ ...placeOf(other.origin), message: `${other.name} is set here.` }]
        : [];
    const severity = isCertain || details.severity === 'note' ? details.severity : 'warning';
    reportAt(blamed.origin, { ...details, severity, message: `${field.name} ${predicate}.`, related });
  };
  const demand: Verdicts['demand'] = (field, test, expected) => {
    if (!field.isKnown) return;
    if (!field.isSet)
      refuse(field, `is ${field.exists ? 'empty' : 'missing'}${expected ? `, but must be ${expected}` : ''}`);
    else if (test && !test(field.text)) refuse(field, `is ${quote(withoutQuery(field.text))}, but must be ${expected}`);
  };
  const allow: Verdicts['allow'] = (field, test, expected) => {
    if (field.isKnown && field.isSet) demand(field, test, expected);
  };
  return {
    refuse,
    demand,
    allow,
    allowOneOf: (field, words) => allow(field, (text) => words.includes(text), listed(words, 'or')),
  };
}

type Check = (cluster: Cluster, report: Reporter) => void;
type ConfigCheck = (config: MachineConfig, verdicts: Verdicts) => void;

function checking(
  applies: (config: MachineConfig) => boolean,
  isCertain: (config: MachineConfig) => boolean,
  check: ConfigCheck,
): Check {
  return (cluster, report) => {
    for (const config of cluster.talos?.configs.filter(applies) ?? [])
      whereKnown(() => check(config, verdictsFor(cluster, report, isCertain(config))));
  };
}

const isWhole = ({ source }: MachineConfig): boolean => source !== 'fragment';

/** For what holds of a patch by itself as well. */
export const eachConfigOrPatch = (check: ConfigCheck): Check =>
  checking(
    () => true,
    () => true,
    check,
  );

export const eachConfig = (check: ConfigCheck): Check => checking(isWhole, ({ assumed }) => !assumed, check);

/** A check of `talosctl validate`, which runs on whole configs of the releases that it was read from. */
export const validating = (check: ConfigCheck): Check =>
  checking(
    (config) => isWhole(config) && isDescribed(config.version),
    ({ assumed, version }) => !assumed && isIn(version, { from: FIRST_ALIKE }),
    check,
  );

/** The same, for the main document, of which Talos says no more where `machine` is missing. */
export const validatingMain = (check: ConfigCheck): Check =>
  validating((config, verdicts) => {
    if (config.machine.exists) check(config, verdicts);
  });

const ASSUMPTION = 'This holds if the bootstrap provider is v0.6.11 or later, since talosVersion is left out.';

/** Words the faults of one code, which were found while loading. */
export const loadFaults =
  (code: LoadFault['code']): Check =>
  (cluster, report) => {
    const reportAt = reporterFor(cluster, report);
    for (const { origin, part, message, help, uncertain, other } of cluster.talos?.faults.filter(
      (fault) => fault.code === code,
    ) ?? []) {
      const related = other ? [{ ...placeOf(other.origin), message: other.message }] : [];
      reportAt(origin, {
        part,
        help,
        related,
        ...(uncertain ? { severity: 'warning', message: `${message} ${ASSUMPTION}` } : { message }),
      });
    }
  };

/** Each field whose key an earlier one has, with that earlier one. */
export function repeatsAmong(
  fields: readonly Field[],
  keyOf = (field: Field): string | number => field.text,
): [Field, Field][] {
  const seen = new Map<string | number, Field>();
  return fields.flatMap((field): [Field, Field][] => {
    if (!field.isKnown) return [];
    const earlier = seen.get(keyOf(field));
    if (!earlier) seen.set(keyOf(field), field);
    return earlier ? [[field, earlier]] : [];
  });
}
