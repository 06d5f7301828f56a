import { type Cluster, defineRule, type Field, quote, type Resource } from '../../src/rule-api/index.ts';
import {
  formatPath,
  isIn,
  type Json,
  objectAt,
  type Release,
  type VersionId,
  valueAt,
} from '../../src/rule-api/values.ts';
import { type Pool, poolsSelectedBy } from '../../src/rule-api/views.ts';
import { onMachineObjects } from './support/checks.ts';
import { settingRefused } from './support/effects.ts';
import { kubeletConfig } from './support/examples.ts';
import { undecodable } from './support/kubelet-fields.ts';

const NOT_ALLOWED = 'is not allowed to be set';

const isNonEmpty = (value: Json | undefined): boolean =>
  typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : !!value;

const OPERATORS_OWN: readonly {
  field: string;
  from?: VersionId<'openshift'>;
  counts?: typeof isNonEmpty;
  help?: string;
}[] = [
  { field: 'cgroupDriver' },
  { field: 'clusterDNS' },
  { field: 'clusterDomain' },
  { field: 'featureGates', help: 'Set the gates in the FeatureGate named cluster.' },
  { field: 'staticPodPath' },
  { field: 'failSwapOn', from: '4.21', counts: (value) => typeof value === 'boolean' },
  { field: 'memorySwap.swapBehavior', from: '4.21' },
];

function checkReserved(settings: Field, release: Release): void {
  for (const { field, from, counts = isNonEmpty, help } of OPERATORS_OWN) {
    const details = { part: 'key', help, effect: settingRefused(NOT_ALLOWED, release) } as const;
    if (isIn(release, { from }) && counts(settings.get(field).value))
      settings.get(field).report(`The Machine Config Operator does not let a KubeletConfig set ${field}.`, details);
  }
}

function checkTypes(settings: Field, release: Release): void {
  const effect = settingRefused('KubeletConfig could not be unmarshalled', release);
  for (const { path, found, wanted } of undecodable(objectAt(settings.value) ?? {}, release))
    settings.entry(...path).report(`${formatPath(path)} is ${found}, but the kubelet's config takes ${wanted}.`, {
      help: `Write ${wanted}.`,
      effect,
    });
}

const isControlPlane = ({ name, nodeSelector }: Pool): boolean =>
  name === 'master' ||
  name === 'arbiter' ||
  valueAt(nodeSelector, 'matchLabels', 'node-role.kubernetes.io/master') !== undefined;

/** From 4.23 an empty path switches static pods off, and the control plane is made of them. */
function checkEmptyPodPath(config: Resource, cluster: Cluster): void {
  const path = config.get('spec.kubeletConfig.staticPodPath');
  if (path.value === '' && poolsSelectedBy(cluster, config).some(isControlPlane))
    path.report('A KubeletConfig for the control plane cannot have staticPodPath, even an empty one.', {
      part: 'key',
      effect: settingRefused(NOT_ALLOWED),
    });
}

function checkCgroups(settings: Field): void {
  const [reserved, system] = [settings.get('systemReservedCgroup'), settings.get('systemCgroups')];
  if (reserved.text && system.text && reserved.text !== system.text)
    reserved.report(`systemReservedCgroup is ${quote(reserved.text)}, but systemCgroups is ${quote(system.text)}.`, {
      given: system,
      help: 'Give both the same cgroup.',
      effect: settingRefused('must match systemCgroups'),
    });
}

export const refusedKubeletSetting = defineRule({
  id: 'machine-config/refused-kubelet-setting',
  severity: 'error',
  summary: 'The Machine Config Operator refuses a setting of a KubeletConfig.',
  why: 'The API server takes any kubelet setting. The operator refuses the whole object for a field that it keeps for itself, a value of the wrong type, or reserved resources that are both set and sized automatically. From 4.10 bootstrap makes the same checks.',
  source: 'openshift/machine-config-operator pkg/controller/kubelet-config/{helpers,kubelet_config_bootstrap}.go',
  effect: settingRefused(NOT_ALLOWED),
  help: 'Remove the field.',
  examples: () => ({ failing: kubeletConfig('clusterDomain: example.com'), passing: kubeletConfig('maxPods: 500') }),
  check: onMachineObjects('KubeletConfig', (config, cluster) => {
    const { release } = cluster;
    const [settings, sizing, level] = [
      config.get('spec.kubeletConfig'),
      config.get('spec.autoSizingReserved'),
      config.get('spec.logLevel'),
    ];
    checkReserved(settings, release);
    checkTypes(settings, release);
    if (isIn(release, { from: '4.22' })) checkCgroups(settings);
    if (isIn(release, { from: '4.23' })) checkEmptyPodPath(config, cluster);
    if (sizing.isTrue && settings.get('systemReserved').entries.length > 0)
      sizing.report('The reserved resources are sized automatically, but systemReserved sets them too.', {
        help: 'Remove one of the two.',
        effect: settingRefused('cannot be set together', release),
      });
    // From 4.22 the level may be 0, and the schema has the bounds.
    if (isIn(release, { to: '4.21' }) && typeof level.value === 'number' && (level.number < 1 || level.number > 10))
      level.report(`The kubelet's log level is ${level.number}, but the operator takes 1 to 10.`, {
        help: 'Write a level from 1 to 10.',
        effect: settingRefused('LogLevel is not valid', release),
      });
  }),
});
