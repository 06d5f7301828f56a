import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-stack-mismatch', {
  example: [
    'error install-config/azure-stack-mismatch install-config.yaml:4:12 platform.azure.armEndpoint is missing or empty, but Azure Stack Hub needs it.',
  ],
  invalid: [
    [
      configOn('azure', {
        own: "cloudName: AzureStackCloud\narmEndpoint: 'https://arm.example.com'\noutboundType: NATGatewaySingleZone\nallowSharedKeyAccess: false\ncustomerManagedKey: {userAssignedIdentityKey: keys}",
        release: '4.22',
      }),
      'error install-config/azure-stack-mismatch install-config.yaml:4:156 platform.azure.outboundType is "NATGatewaySingleZone", but it must be Loadbalancer on Azure Stack Hub.',
      'error install-config/azure-stack-mismatch install-config.yaml:4:178 platform.azure.allowSharedKeyAccess is set, but Azure Stack Hub cannot turn shared keys off.',
      'error install-config/azure-stack-mismatch install-config.yaml:4:207 platform.azure.customerManagedKey is set, but Azure Stack Hub does not have it.',
    ],
    [
      configOn('azure', {
        own: "cloudName: AzureStackCloud\narmEndpoint: 'https://arm.example.com'",
        top: 'controlPlane: {platform: {azure: {encryptionAtHost: true, osDisk: {diskSizeGB: 100}, bootDiagnostics: {type: Managed}}}}',
      }),
      'error install-config/azure-stack-mismatch install-config.yaml:6:35 controlPlane.platform.azure.encryptionAtHost is set, but Azure Stack Hub does not have it.',
      'error install-config/azure-stack-mismatch install-config.yaml:6:80 controlPlane.platform.azure.osDisk.diskSizeGB is 100, but it must lie between 128 and 1023.',
      'error install-config/azure-stack-mismatch install-config.yaml:6:110 controlPlane.platform.azure.bootDiagnostics.type is "Managed", but it must be UserManaged or Disabled on Azure Stack Hub.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  azure: {region: westeurope, baseDomainResourceGroupName: dns, armEndpoint: https://arm.example.com}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/azure-stack-mismatch install-config.yaml:5:65 platform.azure.armEndpoint is set, but only Azure Stack Hub takes it.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  azure:
    region: westeurope
    baseDomainResourceGroupName: dns
    cloudName: AzureStackCloud
    armEndpoint: arm
    userProvisionedDNS: Enabled
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
        options: { release: '4.22' },
      },
      'error install-config/azure-stack-mismatch install-config.yaml:10:5 platform.azure.userProvisionedDNS is set, but Azure Stack Hub does not have it.',
    ],
  ],
});
