import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/repeated-key', {
  example: ['error install-config/repeated-key install-config.yaml:3:24 metadata.name is written twice.'],
});
