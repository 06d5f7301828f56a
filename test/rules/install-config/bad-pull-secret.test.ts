import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-pull-secret', {
  example: ['error install-config/bad-pull-secret install-config.yaml:5:13 pullSecret is not JSON.'],
});
