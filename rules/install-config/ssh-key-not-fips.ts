import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { sshKeyType } from '../../src/model/install-config/ssh-keys.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel, SSH_KEY } from './examples.ts';
import { relatedTo } from './judge.ts';

export const sshKeyNotFips: Rule = refusal({
  id: 'install-config/ssh-key-not-fips',
  summary: 'FIPS mode is on, but the SSH key is neither RSA nor ECDSA.',
  why: 'FIPS allows no other algorithm. The installer looks at the first key alone.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Make a key with ssh-keygen -t ecdsa.',
  examples: atTopLevel('fips: true', 'fips: false', 'aws', { top: `sshKey: ${SSH_KEY}` }),
  check({ sshKey, fips }, { fault }) {
    const type = fips.value ? sshKey.value.split('\n').map(sshKeyType).find(Boolean) : undefined;
    if (type && !/^(?:ssh-rsa|ecdsa-sha2-nistp\d+)$/.test(type))
      fault(
        sshKey,
        `is of type ${quote(type)}, which FIPS mode does not allow`,
        relatedTo(fips, 'FIPS mode is turned on here.'),
      );
  },
});
