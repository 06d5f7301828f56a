import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/network-type-removed', {
  example: [
    'error install-config/network-type-removed install-config.yaml:6:27 networking.networkType is "OpenShiftSDN", which no release after 4.14 installs.',
  ],
});
