import { formatPath, type Json, numberAt, objectAt, valueAt } from '../../src/core/json.ts';
import { isIn, type Release } from '../../src/core/releases.ts';
import type { Problem, Rule } from '../../src/core/rule.ts';
import type { VersionId } from '../../src/core/versions.ts';
import type { Resource } from '../../src/model/cluster.ts';
import { machineObjects } from '../../src/model/views/machine-configs.ts';
import { kubeletConfig } from './examples.ts';
import { undecodable } from './kubelet-fields.ts';
import { settingRefused } from './outcomes.ts';

type Fault = Omit<Problem, 'at' | 'effect'> & { logLine: string };

const SETTINGS = ['spec', 'kubeletConfig'];
const NOT_ALLOWED = 'is not allowed to be set';

const isSet = (value: Json | undefined): boolean =>
  typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : !!value;

const OPERATORS_OWN: readonly { field: string; from?: VersionId<'openshift'>; counts?: typeof isSet; help?: string }[] =
  [
    { field: 'cgroupDriver' },
    { field: 'clusterDNS' },
    { field: 'clusterDomain' },
    { field: 'featureGates', help: 'Set the gates in the FeatureGate named cluster.' },
    { field: 'staticPodPath' },
    { field: 'failSwapOn', from: '4.21', counts: (value) => typeof value === 'boolean' },
    { field: 'memorySwap.swapBehavior', from: '4.21' },
  ];

function reservedFields({ value }: Resource, release: Release): Fault[] {
  return OPERATORS_OWN.flatMap(({ field, from, counts = isSet, help }): Fault[] => {
    const path = [...SETTINGS, ...field.split('.')];
    if (!isIn(release, { from }) || !counts(valueAt(value, ...path))) return [];
    const message = `The Machine Config Operator does not let a KubeletConfig set ${field}.`;
    return [{ path, part: 'key', message, help, logLine: NOT_ALLOWED }];
  });
}

function wrongTypes({ value }: Resource, release: Release): Fault[] {
  return undecodable(objectAt(value, ...SETTINGS) ?? {}, release).map(({ path, found, wanted }) => ({
    path: [...SETTINGS, ...path],
    message: `${formatPath(path)} is ${found}, but the kubelet's config takes ${wanted}.`,
    help: `Write ${wanted}.`,
    logLine: 'KubeletConfig could not be unmarshalled',
  }));
}

function sizedTwice({ value }: Resource): Fault[] {
  const path = ['spec', 'autoSizingReserved'];
  if (valueAt(value, ...path) !== true || !isSet(objectAt(value, ...SETTINGS, 'systemReserved'))) return [];
  const message = 'The reserved resources are sized automatically, but systemReserved sets them too.';
  return [{ path, message, help: 'Remove one of the two.', logLine: 'cannot be set together' }];
}

/** From 4.22 the level may be 0, and the schema has the bounds. */
function logLevel({ value }: Resource, release: Release): Fault[] {
  const path = ['spec', 'logLevel'];
  const level = numberAt(value, ...path) ?? 1;
  if (!isIn(release, { to: '4.21' }) || (level >= 1 && level <= 10)) return [];
  const message = `The kubelet's log level is ${level}, but the operator takes 1 to 10.`;
  return [{ path, message, help: 'Write a level from 1 to 10.', logLine: 'LogLevel is not valid' }];
}

export const refusedKubeletSetting: Rule = {
  id: 'machine-config/refused-kubelet-setting',
  severity: 'error',
  summary: 'The Machine Config Operator refuses a setting of a KubeletConfig.',
  why: 'The API server takes any kubelet setting. The operator refuses the whole object for a field that it keeps for itself, a value of the wrong type, or reserved resources that are both set and sized automatically. From 4.10 bootstrap makes the same checks.',
  source: 'openshift/machine-config-operator pkg/controller/kubelet-config/{helpers,kubelet_config_bootstrap}.go',
  effect: settingRefused(NOT_ALLOWED),
  help: 'Remove the field.',
  examples: { failing: kubeletConfig('clusterDomain: example.com'), passing: kubeletConfig('maxPods: 500') },
  check(cluster, report) {
    const { release } = cluster;
    for (const at of machineObjects(cluster, 'KubeletConfig')) {
      const faults = [reservedFields, wrongTypes, sizedTwice, logLevel].flatMap((faultsOf) => faultsOf(at, release));
      for (const { logLine, ...fault } of faults) report({ ...fault, at, effect: settingRefused(logLine, release) });
    }
  },
};
