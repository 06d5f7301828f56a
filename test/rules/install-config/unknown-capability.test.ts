import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/unknown-capability', {
  example: [
    'error install-config/unknown-capability install-config.yaml:6:39 capabilities.baselineCapabilitySet is "v4.20", but it must be one of 10 known values.',
  ],
});
