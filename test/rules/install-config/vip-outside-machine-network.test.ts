import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vip-outside-machine-network', {
  example: [
    'error install-config/vip-outside-machine-network install-config.yaml:4:34 platform.baremetal.apiVIPs[0] is "192.0.2.5", but it must lie in the default machine network "10.0.0.0/16".',
  ],
});
