import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-host-prefix', {
  example: [
    "error install-config/bad-host-prefix install-config.yaml:6:31 networking.clusterNetwork[0].hostPrefix is missing, but it must be at least the network's own prefix, 14.",
  ],
});
