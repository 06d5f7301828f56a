import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/placeholder', {
  example: ['note install-config/placeholder install-config.yaml:6:9 sshKey is a placeholder, so it was not checked.'],
});
