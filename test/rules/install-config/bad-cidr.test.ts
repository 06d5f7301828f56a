import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-cidr', {
  example: [
    'error install-config/bad-cidr install-config.yaml:6:38 networking.machineNetwork[0].cidr is "10.0.0.1/16", but it must have no host bits set.',
  ],
});
