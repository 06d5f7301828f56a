import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-security-settings', {
  example: [
    'error install-config/azure-bad-security-settings install-config.yaml:6:35 controlPlane.platform.azure.settings.trustedLaunch is missing or empty, but securityType is TrustedLaunch.',
  ],
  invalid: [
    [
      configOn('azure', {
        top: 'controlPlane: {platform: {azure: {settings: {securityType: ConfidentialVM, confidentialVM: {uefiSettings: {secureBoot: Enabled}}}, osDisk: {securityProfile: {securityEncryptionType: Full}}}}}',
      }),
      'error install-config/azure-bad-security-settings install-config.yaml:6:183 controlPlane.platform.azure.osDisk.securityProfile.securityEncryptionType is "Full", but it must be "VMGuestStateOnly" or "DiskWithVMGuestState".',
    ],
    [
      configOn('azure', {
        top: 'controlPlane: {platform: {azure: {encryptionAtHost: true, settings: {securityType: ConfidentialVM, confidentialVM: {uefiSettings: {secureBoot: Disabled, virtualizedTrustedPlatformModule: Disabled}}}, osDisk: {securityProfile: {securityEncryptionType: DiskWithVMGuestState}}}}}',
      }),
      'error install-config/azure-bad-security-settings install-config.yaml:6:53 controlPlane.platform.azure.encryptionAtHost is true, but it must be false with DiskWithVMGuestState.',
      'error install-config/azure-bad-security-settings install-config.yaml:6:144 controlPlane.platform.azure.settings.confidentialVM.uefiSettings.secureBoot is "Disabled", but it must be "Enabled" with DiskWithVMGuestState.',
      'error install-config/azure-bad-security-settings install-config.yaml:6:188 controlPlane.platform.azure.settings.confidentialVM.uefiSettings.virtualizedTrustedPlatformModule is "Disabled", but it must be "Enabled" in a confidential VM.',
    ],
    [
      configOn('azure', {
        top: 'controlPlane: {platform: {azure: {settings: {securityType: Standard}, osDisk: {securityProfile: {securityEncryptionType: VMGuestStateOnly}}}}}',
      }),
      'error install-config/azure-bad-security-settings install-config.yaml:6:60 controlPlane.platform.azure.settings.securityType is "Standard", but it must be ConfidentialVM beside a securityEncryptionType.',
    ],
    [
      configOn('azure', {
        top: 'controlPlane: {platform: {azure: {settings: {trustedLaunch: {uefiSettings: {secureBoot: Enabled}}}}}}',
      }),
      'error install-config/azure-bad-security-settings install-config.yaml:6:35 controlPlane.platform.azure.settings.securityType is missing, but it must be TrustedLaunch for its UEFI options.',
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
    defaultMachinePlatform: {osDisk: {securityProfile: {}}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/azure-bad-security-settings install-config.yaml:8:39 platform.azure.defaultMachinePlatform.osDisk.securityProfile is set, but the pool has no settings.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {azure: {region: westeurope, baseDomainResourceGroupName: dns}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute:
- name: worker
  platform: {azure: {settings: {securityType: ConfidentialVM, confidentialVM: {uefiSettings: {}}}}}
`,
        },
      },
      'error install-config/azure-bad-security-settings install-config.yaml:8:14 compute[0].platform.azure.osDisk.securityProfile.securityEncryptionType is missing or empty, but securityType is ConfidentialVM.',
    ],
  ],
});
