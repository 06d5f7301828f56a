import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-encryption-key', {
  example: [
    'error install-config/azure-bad-encryption-key install-config.yaml:6:44 controlPlane.platform.azure.osDisk.diskEncryptionSet.resourceGroup is missing, but it must be 1 to 90 letters, digits and any of - _ ( ) . with no dot last.',
    'error install-config/azure-bad-encryption-key install-config.yaml:6:44 controlPlane.platform.azure.osDisk.diskEncryptionSet.subscriptionId is missing, but it must be a UUID.',
  ],
});
