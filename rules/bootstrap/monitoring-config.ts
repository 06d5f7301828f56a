import { formatPath, valueAt } from '../../src/core/json.ts';
import { isIn, type Release } from '../../src/core/releases.ts';
import type { Example, Problem, Rule } from '../../src/core/rule.ts';
import { subjectAt } from '../../src/core/source-file.ts';
import { closest, describeType, quote } from '../../src/core/wording.ts';
import { type Cluster, isInstall } from '../../src/model/cluster.ts';
import { type MonitoringConfig, monitoringConfigs } from '../../src/model/views/monitoring.ts';
import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { type ShapeFault, shapeFaults } from '../../src/schema/go-shape.ts';
import type { YamlDocument } from '../../src/syntax/yaml/documents.ts';
import { configMap, withExtra } from './examples.ts';
import { monitoringFields } from './monitoring-fields.ts';
import { refusedValues } from './monitoring-values.ts';

/** The releases that refuse each kind of fault. Earlier ones drop unknown fields, and forgive the rest. */
const REFUSED = {
  'unknown-field': { from: '4.18' },
  'letter-case': { from: '4.19' },
  'scalar-for-string': { from: '4.19' },
} as const;

function describe(fault: ShapeFault, release: Release): Omit<Problem, 'at'> | undefined {
  const { path } = fault;
  if (fault.code === 'type') {
    const isCoerced = fault.expected === 'a string' && typeof fault.value !== 'object';
    if (isCoerced && !isIn(release, REFUSED['scalar-for-string'])) return undefined;
    const message = `${formatPath(path) || 'The config'} is ${describeType(fault.value)}, but the monitoring operator takes ${fault.expected}.`;
    return { path, message, help: isCoerced ? 'Put the value in quotes.' : `Write ${fault.expected}.` };
  }
  const meant = closest(fault.key, fault.known);
  const problem: Omit<Problem, 'at'> = {
    path,
    part: 'key',
    message: `The monitoring operator has no field ${quote(formatPath(path))}.`,
    help: meant ? `Write ${meant}.` : 'Remove it, or check its indentation.',
  };
  if (isIn(release, REFUSED[fault.code])) return problem;
  // Older releases had fields that are gone from the table.
  const isDropped = fault.code === 'unknown-field' && isIn(release, { from: '4.16' });
  return isDropped ? { ...problem, severity: 'warning', effect: FIELD_IS_DROPPED } : undefined;
}

/** The strict reader, which refuses unknown fields, refuses these too. */
function repeatedKeys(at: YamlDocument, release: Release): Problem[] {
  const repeats = isIn(release, REFUSED['unknown-field']) ? at.repeatedKeys.filter(({ merged }) => !merged) : [];
  const help = 'Merge the two, or remove one.';
  return repeats.map(({ path }) => ({ at, path, part: 'key', message: `${formatPath(path)} is written twice.`, help }));
}

function problemsOf({ stack, holder, document: at }: MonitoringConfig, cluster: Cluster): Problem[] {
  if (!at) {
    const message = 'The monitoring operator reads the key config.yaml, which this ConfigMap lacks.';
    const isRefused = stack === 'platform' && isInstall(cluster);
    const isMisnamed = stack === 'platform' && valueAt(holder.value, 'data');
    const help = 'Put the settings under data, in the key config.yaml.';
    return isRefused || isMisnamed ? [{ at: holder, path: ['data'], part: 'key', message, help }] : [];
  }
  if (at.fault) {
    const { span, message, help } = at.fault;
    return [{ at: subjectAt(span), path: [], message: `config.yaml is not YAML. ${message}`, help }];
  }
  const misshapen = shapeFaults(at.value, monitoringFields(stack, cluster.release)).flatMap((fault) => {
    const problem = describe(fault, cluster.release);
    return problem ? [{ ...problem, at }] : [];
  });
  return [...misshapen, ...repeatedKeys(at, cluster.release), ...refusedValues(at, stack, cluster.release)];
}

const configured = (line: string): Example =>
  withExtra(
    configMap(
      'name: cluster-monitoring-config, namespace: openshift-monitoring',
      `data:\n  config.yaml: |\n    ${line}`,
    ),
  );

export const monitoringConfig: Rule = {
  id: 'bootstrap/monitoring-config',
  severity: 'error',
  summary: 'The monitoring operator cannot read the config in its ConfigMap.',
  why: 'To the API server the config is only a string. The operator refuses unknown fields and repeated keys from 4.18, the wrong letter case from 4.19, and reserved external labels from 4.20. Retention and the log level have to fit the schema of the Prometheus object that it makes.',
  source: 'openshift/cluster-monitoring-operator pkg/manifests/{config,types,manifests}.go, and the CRDs in manifests/',
  effect: {
    outcome: 'late',
    consequence: 'the monitoring operator turns degraded, and applies none of the config.',
    logLine: 'InvalidConfiguration',
  },
  help: 'Correct the config.',
  examples: { failing: configured('grafana: {enabled: false}'), passing: configured('enableUserWorkload: true') },
  check(cluster, report) {
    const configs = monitoringConfigs(cluster);
    const readsUserWorkload = configs.some(({ document }) => valueAt(document?.value, 'enableUserWorkload') === true);
    for (const config of configs) {
      const isRead = config.stack === 'platform' || readsUserWorkload;
      for (const problem of problemsOf(config, cluster)) report(isRead ? problem : { ...problem, severity: 'warning' });
    }
  },
};
