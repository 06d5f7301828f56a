import { machine } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const azure = (fields, disk = 'diskSizeGB: 128') => machine('AzureMachineProviderSpec', `osDisk: {${disk}}, ${fields}`);
const ENCRYPTED = 'diskSizeGB: 128, managedDisk: {securityProfile: {securityEncryptionType: DiskWithVMGuestState}}';

await testRule('openshift/azure-machine', {
  example: [
    'warning openshift/azure-machine manifest.yaml:4:23 spec.providerSpec.value.subnet is missing, but vnet and subnet go together.',
  ],
  invalid: [
    [
      azure('', 'cachingType: Read'),
      'warning openshift/azure-machine manifest.yaml:4:63 spec.providerSpec.value.osDisk.diskSizeGB is not set, but must lie between 1 and 32767.',
      'warning openshift/azure-machine manifest.yaml:4:85 spec.providerSpec.value.osDisk.cachingType is "Read", but must be "None", "ReadOnly" or "ReadWrite".',
    ],
    [
      azure('', 'diskSizeGB: 128, diskSettings: {ephemeralStorageLocation: Local}'),
      'warning openshift/azure-machine manifest.yaml:4:63 spec.providerSpec.value.osDisk.cachingType is missing.',
    ],
    [
      azure('', 'diskSizeGB: 128, diskSettings: {ephemeralStorageLocation: Cache}'),
      'warning openshift/azure-machine manifest.yaml:4:130 spec.providerSpec.value.osDisk.diskSettings.ephemeralStorageLocation is "Cache", but must be "Local".',
    ],
    [
      azure('image: {resourceID: /a, sku: b}'),
      'warning openshift/azure-machine manifest.yaml:4:119 spec.providerSpec.value.image.sku cannot be set together with resourceID.',
    ],
    [
      azure('image: {publisher: a, offer: b, sku: c}'),
      'warning openshift/azure-machine manifest.yaml:4:90 spec.providerSpec.value.image.version is missing, but an image from the marketplace needs it.',
    ],
    [
      azure('ultraSSDCapability: true, capacityReservationGroupID: group'),
      'warning openshift/azure-machine manifest.yaml:4:110 spec.providerSpec.value.ultraSSDCapability is "true", but must be "Enabled" or "Disabled".',
      'warning openshift/azure-machine manifest.yaml:4:144 spec.providerSpec.value.capacityReservationGroupID is "group", but must be a resource ID.',
    ],
    [
      azure(
        'dataDisks: [{nameSuffix: a_, diskSizeGB: 1, lun: 64, cachingType: ReadOnly, managedDisk: {storageAccountType: UltraSSD_LRS}}]',
      ),
      'warning openshift/azure-machine manifest.yaml:4:102 spec.providerSpec.value.dataDisks[0].deletionPolicy is missing.',
      'warning openshift/azure-machine manifest.yaml:4:115 spec.providerSpec.value.dataDisks[0].nameSuffix is "a_", but must have only letters, digits, "_", "." and "-", and start and end with a letter or digit.',
      'warning openshift/azure-machine manifest.yaml:4:131 spec.providerSpec.value.dataDisks[0].diskSizeGB is 1, but must be at least 4.',
      'warning openshift/azure-machine manifest.yaml:4:139 spec.providerSpec.value.dataDisks[0].lun is 64, but must lie between 0 and 63.',
      'warning openshift/azure-machine manifest.yaml:4:156 spec.providerSpec.value.dataDisks[0].cachingType is "ReadOnly", but must be "None" for an ultra disk.',
    ],
    [
      azure('dataDisks: [&disk {nameSuffix: a, diskSizeGB: 4, deletionPolicy: Delete}, *disk]'),
      'warning openshift/azure-machine manifest.yaml:4:121 spec.providerSpec.value.dataDisks[1].nameSuffix repeats the value "a" of spec.providerSpec.value.dataDisks[0].nameSuffix.',
      'warning openshift/azure-machine manifest.yaml:4:164 spec.providerSpec.value.dataDisks[1].lun repeats the value 0 of spec.providerSpec.value.dataDisks[0].lun.',
    ],
    [
      azure('', ENCRYPTED),
      'warning openshift/azure-machine manifest.yaml:4:23 spec.providerSpec.value.securityProfile.settings.securityType is not set, but a securityEncryptionType needs ConfidentialVM.',
    ],
    [
      azure('securityProfile: {settings: {securityType: TrustedLaunch}}'),
      'warning openshift/azure-machine manifest.yaml:4:108 spec.providerSpec.value.securityProfile.settings.trustedLaunch is missing, but the securityType is TrustedLaunch.',
    ],
    [
      azure('securityProfile: {settings: {securityType: ConfidentialVM}}'),
      'warning openshift/azure-machine manifest.yaml:4:63 spec.providerSpec.value.osDisk.managedDisk.securityProfile.securityEncryptionType is missing, but the securityType is ConfidentialVM.',
      'warning openshift/azure-machine manifest.yaml:4:108 spec.providerSpec.value.securityProfile.settings.confidentialVM.uefiSettings.virtualizedTrustedPlatformModule is missing.',
    ],
    [
      azure('securityProfile: {encryptionAtHost: true, settings: {securityType: ConfidentialVM}}', ENCRYPTED),
      'warning openshift/azure-machine manifest.yaml:4:206 spec.providerSpec.value.securityProfile.encryptionAtHost is true, but DiskWithVMGuestState rules that out.',
      'warning openshift/azure-machine manifest.yaml:4:212 spec.providerSpec.value.securityProfile.settings.confidentialVM.uefiSettings.secureBoot is missing.',
      'warning openshift/azure-machine manifest.yaml:4:212 spec.providerSpec.value.securityProfile.settings.confidentialVM.uefiSettings.virtualizedTrustedPlatformModule is missing.',
    ],
    [
      azure('diagnostics: {boot: {storageAccountType: CustomerManaged}}'),
      'warning openshift/azure-machine manifest.yaml:4:104 spec.providerSpec.value.diagnostics.boot.customerManaged.storageAccountURI is missing.',
    ],
    [
      azure('diagnostics: {boot: {customerManaged: {}}}'),
      'warning openshift/azure-machine manifest.yaml:4:104 spec.providerSpec.value.diagnostics.boot.storageAccountType is missing.',
      'warning openshift/azure-machine manifest.yaml:4:111 spec.providerSpec.value.diagnostics.boot.customerManaged cannot be set unless the storageAccountType is CustomerManaged.',
    ],
  ],
  valid: [
    azure('image: {resourceID: /a, offer: "", sku: ""}, zone: 1, diagnostics: {}, securityProfile: {settings: {}}'),
  ],
});
