import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/gcp-bad-network', {
  example: [
    'error install-config/gcp-bad-network install-config.yaml:4:12 platform.gcp.computeSubnet is missing or empty, but network is set.',
    'error install-config/gcp-bad-network install-config.yaml:4:12 platform.gcp.controlPlaneSubnet is missing or empty, but network is set.',
  ],
});
