import type { Rule } from '../../src/core/rule.ts';
import { isInstall } from '../../src/model/cluster.ts';
import { entriesAt, IGNITION, ignitionConfigs, storageOf } from '../../src/model/views/machine-configs.ts';
import { ignition } from './examples.ts';

const forUser = (name: string): string => ignition(`passwd: {users: [{name: ${name}, sshAuthorizedKeys: [key]}]}`);

export const onlyAtInstall: Rule = {
  id: 'machine-config/only-at-install',
  severity: 'warning',
  summary: 'A MachineConfig outside an install adds a user, a group, a directory or a link.',
  why: 'Ignition makes these on first boot, but the operator cannot add them to a running node. Disks and file systems are not reported, since they are plainly meant for an install.',
  source: 'openshift/machine-config-operator pkg/controller/common/reconcile.go',
  effect: {
    outcome: 'late',
    consequence: 'on a running cluster the pool turns degraded, and its nodes get no further change.',
    logLine: 'unreconcilable',
  },
  help: 'Make it from a systemd unit. If the file is for an install, check it with --as install-extras.',
  examples: { failing: forUser('admin'), passing: forUser('core') },
  check(cluster, report) {
    if (isInstall(cluster)) return;
    for (const config of ignitionConfigs(cluster)) {
      const [first] = [
        ...entriesAt(config, [...IGNITION, 'passwd', 'users']).filter(({ entry }) => entry.name !== 'core'),
        ...entriesAt(config, [...IGNITION, 'passwd', 'groups']),
        ...storageOf(config, 'directories', 'links'),
      ];
      if (!first) continue;
      const message = `The operator cannot add this to the ${first.path.at(-2)} of a running node.`;
      report({ at: config.at, path: first.path, message });
    }
  },
};
