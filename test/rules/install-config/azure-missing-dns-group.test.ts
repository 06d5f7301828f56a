import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-missing-dns-group', {
  example: [
    'error install-config/azure-missing-dns-group install-config.yaml:4:40 platform.azure.baseDomainResourceGroupName is missing or empty, but the cluster is published.',
  ],
});
