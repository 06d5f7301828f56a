import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { sshKeyType } from '../../src/model/install-config/ssh-keys.ts';
import { EVERY_RELEASE, refusal } from './config-rule.ts';
import { atTopLevel, SSH_KEY } from './examples.ts';

const CHECKED_LINE_BY_LINE: ReleaseRange = { from: '4.20' };

export const badSshKey: Rule = refusal({
  id: 'install-config/bad-ssh-key',
  summary: 'The SSH key is not a public key.',
  why: 'From 4.20 every line that is not empty has to hold a key, so a comment line fails. Before that, one good key was enough.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Paste the content of the .pub file, with each key on one line.',
  releases: EVERY_RELEASE,
  examples: atTopLevel('sshKey: ~/.ssh/id_ed25519.pub', `sshKey: ${SSH_KEY}`),
  check({ sshKey, fips, platform }, { fault, needs }, { release }) {
    if (platform.powervs.isSet) needs([sshKey], 'PowerVS needs a key');
    if (!sshKey.isSet) return;
    const lines = sshKey.value.split('\n');
    const bad = lines.findIndex((line) => line !== '' && !sshKeyType(line));
    if (!lines.some(sshKeyType)) fault(sshKey, 'holds no SSH public key');
    else if (bad >= 0 && isIn(release, CHECKED_LINE_BY_LINE) && !fips.value)
      fault(sshKey, `has no SSH public key on its line ${bad + 1}`);
  },
});
