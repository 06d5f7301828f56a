import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-vip', {
  example: [
    'error install-config/bad-vip install-config.yaml:4:57 platform.vsphere.ingressVIPs[0] is "10.0.0.5", but it must differ from the API\'s.',
  ],
});
