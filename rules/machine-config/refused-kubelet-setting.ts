import { isInstall } from '../../src/cluster/cluster.ts';
import { machineObjects } from '../../src/cluster/machine-configs.ts';
import { type Json, objectAt, valueAt } from '../../src/input/json.ts';
import { object } from '../bootstrap/examples.ts';
import type { Effect, Rule } from '../rule.ts';

const SETTINGS = ['spec', 'kubeletConfig'];
const OPERATORS_OWN = ['cgroupDriver', 'clusterDNS', 'clusterDomain', 'featureGates', 'staticPodPath'];

const isSet = (value: Json | undefined): boolean =>
  typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : !!value;

const NOT_APPLIED: Effect = {
  outcome: 'silent',
  consequence: 'it is created, but the operator applies none of its settings.',
  logLine: 'is not allowed to be set',
};

const setting = (fields: string): string =>
  object(
    'machineconfiguration.openshift.io/v1',
    'KubeletConfig',
    'name: demo',
    `spec:
  machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
  kubeletConfig: {${fields}}`,
  );

export const refusedKubeletSetting: Rule = {
  id: 'machine-config/refused-kubelet-setting',
  severity: 'error',
  summary: 'A KubeletConfig sets a field that the Machine Config Operator keeps for itself.',
  why: 'The API server takes any kubelet setting, and the operator then refuses the whole object. In an install this is a warning, since bootstrap renders the object by another route.',
  source: 'openshift/machine-config-operator pkg/controller/kubelet-config/helpers.go',
  effect: NOT_APPLIED,
  help: 'Remove the field.',
  examples: { failing: setting('clusterDomain: example.com'), passing: setting('maxPods: 500') },
  check(cluster, report) {
    for (const at of machineObjects(cluster, 'KubeletConfig')) {
      const settings = objectAt(at.value, ...SETTINGS);
      for (const field of OPERATORS_OWN.filter((each) => isSet(valueAt(settings, each)))) {
        report({
          at,
          path: [...SETTINGS, field],
          part: 'key',
          severity: isInstall(cluster) ? 'warning' : 'error',
          message: `The Machine Config Operator does not let a KubeletConfig set ${field}.`,
          help: field === 'featureGates' ? 'Set the gates in the FeatureGate named cluster.' : undefined,
        });
      }
    }
  },
};
