import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/not-one-platform', {
  example: ['error install-config/not-one-platform install-config.yaml:4:1 platform selects no platform.'],
});
