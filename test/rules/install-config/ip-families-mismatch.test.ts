import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/ip-families-mismatch', {
  example: [
    'error install-config/ip-families-mismatch install-config.yaml:6:1 networking.clusterNetwork has only IPv4, but the service networks make this a dual stack.',
    'error install-config/ip-families-mismatch install-config.yaml:6:1 networking.machineNetwork has only IPv4, but the service networks make this a dual stack.',
  ],
});
