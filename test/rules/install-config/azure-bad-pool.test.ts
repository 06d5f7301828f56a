import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-pool', {
  example: [
    'error install-config/azure-bad-pool install-config.yaml:6:54 controlPlane.platform.azure.osDisk.diskType is "Standard_LRS", but it must be "Premium_LRS" or "StandardSSD_LRS" in this pool.',
  ],
  invalid: [
    [
      configOn('azure', {
        top: 'compute: [{name: worker, platform: {azure: {osDisk: {diskSizeGB: -1}, osImage: {publisher: a, offer: b, sku: c}, bootDiagnostics: {type: UserManaged, resourceGroup: a}}}}]',
      }),
      'error install-config/azure-bad-pool install-config.yaml:6:66 compute[0].platform.azure.osDisk.diskSizeGB is -1, but it must be at least 0.',
      'error install-config/azure-bad-pool install-config.yaml:6:71 compute[0].platform.azure.osImage.version is missing or empty, but a marketplace image needs it.',
      'error install-config/azure-bad-pool install-config.yaml:6:114 compute[0].platform.azure.bootDiagnostics.storageAccountName is missing or empty, but type is UserManaged.',
    ],
    [
      configOn('azure', {
        top: 'controlPlane: {platform: {azure: {bootDiagnostics: {type: Managed, resourceGroup: a}, identity: {type: None, userAssignedIdentities: [{name: a, subscription: b, resourceGroup: c}]}}}}',
      }),
      'error install-config/azure-bad-pool install-config.yaml:6:68 controlPlane.platform.azure.bootDiagnostics.resourceGroup is set, but type is not UserManaged.',
      'error install-config/azure-bad-pool install-config.yaml:6:110 controlPlane.platform.azure.identity.userAssignedIdentities is set, but type is not UserAssigned.',
    ],
  ],
});
