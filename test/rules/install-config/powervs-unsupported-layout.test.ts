import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/powervs-unsupported-layout', {
  example: [
    'warning install-config/powervs-unsupported-layout install-config.yaml:9:38 networking.machineNetwork[0].cidr is "192.168.0.0/16", but it must be a /24 on PowerVS.',
  ],
});
