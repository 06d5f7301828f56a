import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vip-family-mismatch', {
  example: [
    'error install-config/vip-family-mismatch install-config.yaml:4:22 platform.vsphere.apiVIPs starts with IPv6, unlike machineNetwork, serviceNetwork and clusterNetwork.',
  ],
});
