import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/missing-vip', {
  example: [
    'error install-config/missing-vip install-config.yaml:4:43 platform.vsphere.ingressVIPs is missing or empty, but the other list of virtual IPs is given.',
  ],
});
