import { defineRule } from '../../src/rule-api/index.ts';
import { isInstall } from '../../src/rule-api/views.ts';
import { onIgnition } from './support/checks.ts';
import { entriesOf, storageOf } from './support/entries.ts';
import { ignition } from './support/examples.ts';

const forUser = (name: string): string => ignition(`passwd: {users: [{name: ${name}, sshAuthorizedKeys: [key]}]}`);

export const onlyAtInstall = defineRule({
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
  examples: () => ({ failing: forUser('admin'), passing: forUser('core') }),
  check: onIgnition((config, { cluster, carrier }) => {
    if (carrier !== 'machine-config') return;
    const [first] = [
      ...entriesOf(config, 'passwd.users').filter((user) => user.get('name').text !== 'core'),
      ...entriesOf(config, 'passwd.groups'),
      ...storageOf(config, 'directories', 'links'),
    ];
    if (first && !isInstall(cluster))
      first.report(`The operator cannot add this to the ${first.path.at(-2)} of a running node.`);
  }),
});
