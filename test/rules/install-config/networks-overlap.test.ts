import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/networks-overlap', {
  example: [
    'error install-config/networks-overlap install-config.yaml:6:38 networking.machineNetwork[0].cidr is "10.0.0.0/8", which overlaps the default cluster network "10.128.0.0/14".',
  ],
});
