import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-ssh-key', {
  example: ['error install-config/bad-ssh-key install-config.yaml:6:9 sshKey holds no SSH public key.'],
});
