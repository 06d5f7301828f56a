import { atTopLevel, SSH_KEY } from '../../src/rule-api/examples.ts';
import { defineRule, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, sshKeyType } from '../../src/rule-api/install-config.ts';
import { isIn, KNOWN_RELEASES, type ReleaseRange } from '../../src/rule-api/values.ts';

const CHECKED_LINE_BY_LINE: ReleaseRange = { from: '4.20' };

export const badSshKey = defineRule(INSTALLER, {
  id: 'install-config/bad-ssh-key',
  summary: 'The SSH key is not a public key.',
  why: 'From 4.20 every line that is not empty has to hold a key, so a comment line fails. Before that, one good key was enough.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Paste the content of the .pub file, with each key on one line.',
  releases: KNOWN_RELEASES,
  examples: () => atTopLevel('sshKey: ~/.ssh/id_ed25519.pub', `sshKey: ${SSH_KEY}`),
  check: onInstallConfig(({ sshKey, fips, platform }, { release }) => {
    if (whereKnown(() => platform.get('powervs').isSet)) sshKey.need('PowerVS needs a key');
    if (!sshKey.isSet) return;
    const lines = sshKey.text.split('\n');
    const bad = lines.findIndex((line) => line !== '' && !sshKeyType(line));
    if (!lines.some(sshKeyType)) sshKey.refuse('holds no SSH public key');
    else if (bad >= 0 && isIn(release, CHECKED_LINE_BY_LINE) && !fips.isTrue)
      sshKey.refuse(`has no SSH public key on its line ${bad + 1}`);
  }),
});
