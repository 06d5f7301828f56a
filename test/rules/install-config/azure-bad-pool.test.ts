import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-pool', {
  example: [
    'error install-config/azure-bad-pool install-config.yaml:6:54 controlPlane.platform.azure.osDisk.diskType is "Standard_LRS", but it must be "Premium_LRS" or "StandardSSD_LRS" in this pool.',
  ],
});
