import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { configMap, withExtra } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  closest,
  defineRule,
  describeType,
  type Example,
  type Field,
  fieldAt,
  onCluster,
  quote,
  type Reporter,
} from '../../src/rule-api/index.ts';
import { differsInCase, strictFaults } from '../../src/rule-api/install-config.ts';
import { formatPath, isIn, type Release, subjectAt, valueAt } from '../../src/rule-api/values.ts';
import { isInstall, type MonitoringConfig, monitoringConfigs, type SchemaFault } from '../../src/rule-api/views.ts';
import { MONITORING_FIELDS } from './support/monitoring-fields.ts';
import { checkValues } from './support/monitoring-values.ts';

/** The releases that refuse each kind of fault. Earlier ones drop unknown fields, and forgive the rest. */
const REFUSED = {
  'unknown-field': { from: '4.18' },
  'letter-case': { from: '4.19' },
  'scalar-for-string': { from: '4.19' },
} as const;

function checkFault(field: Field, fault: SchemaFault, release: Release): void {
  if (fault.code === 'type') {
    const isCoerced = fault.expected === 'a string' && typeof fault.value !== 'object';
    if (isCoerced && !isIn(release, REFUSED['scalar-for-string'])) return;
    const message = `${formatPath(field.path) || 'The config'} is ${describeType(fault.value)}, but the monitoring operator takes ${fault.expected}.`;
    field.report(message, { help: isCoerced ? 'Put the value in quotes.' : `Write ${fault.expected}.` });
  }
  if (fault.code !== 'unknown-field') return;
  const isRefused = isIn(release, REFUSED[differsInCase(fault) ? 'letter-case' : 'unknown-field']);
  // Older releases had fields that are gone from the table.
  if (!isRefused && (differsInCase(fault) || !isIn(release, { from: '4.16' }))) return;
  const meant = closest(field.name, fault.known);
  field.report(`The monitoring operator has no field ${quote(field.label)}.`, {
    part: 'key',
    help: meant ? `Write ${meant}.` : 'Remove it, or check its indentation.',
    ...(!isRefused && { severity: 'warning', effect: FIELD_IS_DROPPED }),
  });
}

function checkConfig({ stack, holder, document }: MonitoringConfig, cluster: Cluster, report: Reporter): void {
  const { release } = cluster;
  if (!document) {
    const [data, help] = [fieldAt(report, holder, 'data'), 'Put the settings under data, in the key config.yaml.'];
    if (stack === 'platform' && (isInstall(cluster) || data.value))
      data.report('The monitoring operator reads the key config.yaml, which this ConfigMap lacks.', {
        part: 'key',
        help,
      });
  } else if (document.fault) {
    const { span, message, help } = document.fault;
    fieldAt(report, subjectAt(span)).report(`config.yaml is not YAML. ${message}`, { help });
  } else {
    const config = fieldAt(report, document);
    for (const fault of strictFaults(document.value, MONITORING_FIELDS[stack], release))
      checkFault(config.entry(...fault.path), fault, release);
    checkValues(config, stack, release);
    // The strict reader, which refuses unknown fields, refuses these too.
    for (const { path, merged } of isIn(release, REFUSED['unknown-field']) ? document.repeatedKeys : [])
      if (!merged)
        config.entry(...path).refuse('is written twice', { part: 'key', help: 'Merge the two, or remove one.' });
  }
}

const configured = (line: string): Example =>
  withExtra(
    configMap(
      'name: cluster-monitoring-config, namespace: openshift-monitoring',
      `data:\n  config.yaml: |\n    ${line}`,
    ),
  );

export const monitoringConfig = defineRule({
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
  examples: () => ({
    failing: configured('grafana: {enabled: false}'),
    passing: configured('enableUserWorkload: true'),
  }),
  check: onCluster('monitoring-config', (cluster, report) => {
    const configs = monitoringConfigs(cluster);
    const readsUserWorkload = configs.some(({ document }) => valueAt(document?.value, 'enableUserWorkload') === true);
    for (const config of configs) {
      const isRead = config.stack === 'platform' || readsUserWorkload;
      checkConfig(config, cluster, (problem) => report(isRead ? problem : { ...problem, severity: 'warning' }));
    }
  }),
});
