import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-network', {
  example: [
    'error install-config/azure-bad-network install-config.yaml:4:88 platform.azure.outboundType is UserDefinedRouting, which needs an existing virtualNetwork.',
  ],
});
