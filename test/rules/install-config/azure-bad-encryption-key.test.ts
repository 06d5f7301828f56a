import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-encryption-key', {
  example: [
    'error install-config/azure-bad-encryption-key install-config.yaml:6:44 controlPlane.platform.azure.osDisk.diskEncryptionSet.resourceGroup is missing, but it must be 1 to 90 letters, digits and any of - _ ( ) . with no dot last.',
    'error install-config/azure-bad-encryption-key install-config.yaml:6:44 controlPlane.platform.azure.osDisk.diskEncryptionSet.subscriptionId is missing, but it must be a UUID.',
  ],
  invalid: [
    [
      configOn('azure', {
        own: "customerManagedKey: {keyVault: {name: a, keyName: a_b, resourceGroup: 'a b'}, userAssignedIdentityKey: a}",
      }),
      'error install-config/azure-bad-encryption-key install-config.yaml:4:112 platform.azure.customerManagedKey.keyVault.name is "a", but it must be 3 to 24 letters, digits and single hyphens, with a letter first and no hyphen last.',
      'error install-config/azure-bad-encryption-key install-config.yaml:4:124 platform.azure.customerManagedKey.keyVault.keyName is "a_b", but it must be 1 to 127 letters, digits and hyphens.',
      'error install-config/azure-bad-encryption-key install-config.yaml:4:144 platform.azure.customerManagedKey.keyVault.resourceGroup is "a b", but it must be 1 to 90 letters, digits and any of - _ ( ) . with no dot last.',
      'error install-config/azure-bad-encryption-key install-config.yaml:4:177 platform.azure.customerManagedKey.userAssignedIdentityKey is "a", but it must be 3 to 128 letters, digits, hyphens and underscores, with a letter or digit first.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {azure: {region: westeurope, baseDomainResourceGroupName: dns}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {platform: {azure: {osDisk: {diskEncryptionSet: {}}}}}
`,
        },
      },
      'error install-config/azure-bad-encryption-key install-config.yaml:6:44 controlPlane.platform.azure.osDisk.diskEncryptionSet.name is missing, but it must be 1 to 80 letters, digits, hyphens and underscores.',
      'error install-config/azure-bad-encryption-key install-config.yaml:6:44 controlPlane.platform.azure.osDisk.diskEncryptionSet.resourceGroup is missing, but it must be 1 to 90 letters, digits and any of - _ ( ) . with no dot last.',
      'error install-config/azure-bad-encryption-key install-config.yaml:6:44 controlPlane.platform.azure.osDisk.diskEncryptionSet.subscriptionId is missing, but it must be a UUID.',
    ],
  ],
});
