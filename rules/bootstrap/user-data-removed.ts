import { generated, namespace } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import { anchorOf, nameIn, STATE_FILE } from '../../src/rule-api/views.ts';

const MACHINES = { master: 'Machines', worker: 'MachineSets' } as const;

const KUBEADMIN = 'openshift/99_kubeadmin-password-secret.yaml';

const secretOf = (role: string): string => `openshift/99_openshift-cluster-api_${role}-user-data-secret.yaml`;

/** The installer loads these with the machines of a role. It writes the ones for SSH and the like itself. */
const MACHINE_CONFIG = /^openshift\/99_openshift-machineconfig_.*\.yaml$/;
const OWN_MACHINE_CONFIG =
  /_99-(?:master|worker|arbiter)-(?:ssh|fips|disable-hyperthreading|multipath|dual-stack-\w+)\.yaml$/;

const withSecretsOf = (...roles: readonly string[]): Example =>
  generated({ [STATE_FILE]: '{}\n', ...Object.fromEntries(roles.map((role) => [secretOf(role), namespace(role)])) });

export const userDataRemoved = defineRule({
  id: 'bootstrap/user-data-removed',
  severity: 'warning',
  summary: "A role's user-data Secret has been removed, so the installer takes its machines from the state file.",
  why: "The installer reads a role's Machines, MachineSets and MachineConfigs from disk only if that Secret is there. A pattern such as 99_openshift-cluster-api_* removes it with them.",
  source: 'openshift/installer pkg/asset/machines/master.go, worker.go',
  effect: { outcome: 'silent', consequence: 'the cluster is installed with these files as they were generated.' },
  help: "Keep the Secret. Remove only '*_master-machines-*', '*_worker-machineset-*' and '*-control-plane-machine-set.yaml'.",
  examples: () => ({ failing: withSecretsOf('master'), passing: withSecretsOf('master', 'worker') }),
  check: onCluster('install', (cluster, report) => {
    const anchor = cluster.layout === 'generated' && anchorOf(cluster);
    const present = new Set(cluster.entries.map(({ name }) => name));
    const gone = Object.entries(MACHINES).filter(([role]) => !present.has(secretOf(role)));
    // A few generated files that were kept for reading prove no removal.
    const isWhole = gone.length === 1 || present.has(STATE_FILE) || present.has(KUBEADMIN);
    if (!anchor || !isWhole) return;
    const platform = cluster.installConfig?.platform;
    for (const [role, machines] of platform === 'none' || platform === 'external' ? [] : gone)
      fieldAt(report, anchor).report(
        `${secretOf(role)} is missing, so the ${role} ${machines} come back, and edits to them are lost.`,
      );
    for (const file of gone.length === 2 ? cluster.manifestFiles : []) {
      const name = nameIn(cluster, file);
      if (MACHINE_CONFIG.test(name) && !OWN_MACHINE_CONFIG.test(name))
        fieldAt(report, firstLineOf(file.source)).report(
          'Both user-data Secrets are missing, so the installer does not read a file with this name.',
        );
    }
  }),
});
