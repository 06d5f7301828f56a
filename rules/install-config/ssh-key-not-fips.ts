import { atTopLevel, SSH_KEY } from '../../src/rule-api/examples.ts';
import { defineRule, quote, relatedTo } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, sshKeyType } from '../../src/rule-api/install-config.ts';

export const sshKeyNotFips = defineRule(INSTALLER, {
  id: 'install-config/ssh-key-not-fips',
  summary: 'FIPS mode is on, but the SSH key is neither RSA nor ECDSA.',
  why: 'FIPS allows no other algorithm. The installer looks at the first key alone.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Make a key with ssh-keygen -t ecdsa.',
  examples: () => atTopLevel('fips: true', 'fips: false', 'aws', { top: `sshKey: ${SSH_KEY}` }),
  check: onInstallConfig(({ sshKey, fips }) => {
    const type = fips.isTrue ? sshKey.text.split('\n').map(sshKeyType).find(Boolean) : undefined;
    if (type && !/^(?:ssh-rsa|ecdsa-sha2-nistp\d+)$/.test(type))
      sshKey.refuse(
        `is of type ${quote(type)}, which FIPS mode does not allow`,
        relatedTo(fips, 'FIPS mode is turned on here.'),
      );
  }),
});
