import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/ssh-key-not-fips', {
  example: [
    'error install-config/ssh-key-not-fips install-config.yaml:6:9 sshKey is of type "ssh-ed25519", which FIPS mode does not allow.',
  ],
});
