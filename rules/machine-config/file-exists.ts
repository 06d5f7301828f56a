import { checkEach, defineRule, type Example, quote } from '../../src/rule-api/index.ts';
import { onIgnition } from './support/checks.ts';
import { sourcesOf, storageOf } from './support/entries.ts';
import { ignitionFile } from './support/examples.ts';
import { isForOperator } from './support/ignition-configs.ts';

/** Files below /etc that the image of Red Hat or Fedora CoreOS has, and that people replace. */
const IN_THE_IMAGE = [
  'bashrc chrony.conf group hosts issue nsswitch.conf passwd profile shadow sudoers',
  'containers/policy.json containers/registries.conf NetworkManager/NetworkManager.conf selinux/config ssh/sshd_config',
].flatMap((names) => names.split(' ').map((name) => `/etc/${name}`));

const chrony = (overwrite?: boolean): Example =>
  ignitionFile({ storage: { files: [{ path: '/etc/chrony.conf', overwrite, contents: { source: 'data:,' } }] } });

export const fileExists = defineRule({
  id: 'machine-config/file-exists',
  severity: 'warning',
  summary: 'An Ignition or Butane file writes a file that CoreOS already has, without overwrite.',
  why: 'From spec 3 Ignition replaces a file only where it is told to. In a MachineConfig, the operator tells it.',
  source: 'coreos/ignition internal/exec/stages/files/filesystemEntries.go',
  effect: {
    outcome: 'dead',
    consequence: 'Ignition fails on first boot, and the machine stops in an emergency shell.',
    logLine: 'A file exists there already and overwrite is false',
  },
  help: 'Add overwrite: true.',
  examples: () => ({
    failing: chrony(),
    passing: chrony(true),
  }),
  check: onIgnition((root, config) => {
    const { spec, butane } = config;
    if (spec === undefined || isForOperator(config) || (butane && butane.variant !== 'fcos')) return;
    checkEach(storageOf(root, 'files'), (file) => {
      const path = file.get('path');
      if (
        IN_THE_IMAGE.includes(path.text) &&
        !file.get('overwrite').isTrue &&
        sourcesOf(file.get('contents')).length > 0
      )
        path.report(`CoreOS already has ${quote(path.text)}, and this entry may not overwrite it.`);
    });
  }),
});
