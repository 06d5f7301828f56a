import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { installConfig } from '../../src/rule-api/example-builders/manifests.ts';
import { PROJECT } from './cli.ts';

export function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [
      relative(folder, join(parentPath, name)),
      readFileSync(join(parentPath, name), 'utf8'),
    ]),
  );
}

export const clusterConfig = (text) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: cluster-config-v1, namespace: kube-system}\ndata:\n  install-config: |\n${text.replace(/^(?=.)/gm, '    ')}`;

export const scheduler = (schedulable) =>
  `apiVersion: config.openshift.io/v1\nkind: Scheduler\nmetadata: {name: cluster}\nspec:\n  mastersSchedulable: ${schedulable}\n`;

export const machineSet = (replicas, role = 'worker') => `apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata: {name: ${role}, namespace: openshift-machine-api}
spec:
  replicas: ${replicas}
  template:
    metadata:
      labels: {machine.openshift.io/cluster-api-machine-role: ${role}}
`;

/** A sound installer-provisioned directory as `create manifests` leaves it. A file given as undefined is removed. */
export function generatedInstall({ fields = '', platform, files = {} } = {}) {
  const generated = Object.entries(filesIn(join(PROJECT, 'examples', 'mended'))).filter(
    ([path]) => !path.includes('tides'),
  );
  const all = {
    ...Object.fromEntries(generated),
    'manifests/cluster-config.yaml': clusterConfig(installConfig(fields, platform)),
    ...files,
  };
  return Object.fromEntries(Object.entries(all).filter(([, text]) => text !== undefined));
}

export const WITHOUT_MASTER_MACHINES = Object.fromEntries(
  [0, 1, 2].map((index) => [`openshift/99_openshift-cluster-api_master-machines-${index}.yaml`, undefined]),
);
