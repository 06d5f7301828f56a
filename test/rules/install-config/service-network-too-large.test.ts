import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/service-network-too-large', {
  example: [
    'error install-config/service-network-too-large install-config.yaml:6:31 networking.serviceNetwork[0] is "11.0.0.0/8", but it must be no larger than a /12.',
  ],
});
