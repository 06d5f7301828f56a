import { matching } from '../../src/rule-api/formats.ts';
import { all, bool, dictionary, int32, list, open, text } from '../../src/rule-api/go-types.ts';
import { defineRule, type Field, forbidAll, needAll, pluck, unique } from '../../src/rule-api/index.ts';
import { contrast, machine } from './support/examples.ts';
import { at, mustText, needOneOf, needText } from './support/fields.ts';
import { onProviderSpec, SECRETS, SWITCH } from './support/machines.ts';
import { MACHINE_WEBHOOK, MACHINE_WEBHOOKS } from './support/presets.ts';

const MARKETPLACE = ['publisher', 'offer', 'sku', 'version'];
const UEFI = open({ uefiSettings: open(all(text, 'secureBoot virtualizedTrustedPlatformModule')) });

const DISK = {
  diskSizeGB: int32,
  cachingType: text,
  managedDisk: open({ storageAccountType: text, securityProfile: open({ securityEncryptionType: text }) }),
};

const SPEC = open({
  ...SECRETS,
  ...all(text, 'location vmSize zone vnet subnet ultraSSDCapability capacityReservationGroupID'),
  ...all(bool, 'publicIP acceleratedNetworking'),
  tags: dictionary,
  image: open(all(text, `resourceID type ${MARKETPLACE.join(' ')}`)),
  osDisk: open({ ...DISK, diskSettings: open({ ephemeralStorageLocation: text }) }),
  dataDisks: list(open({ ...DISK, lun: int32, ...all(text, 'nameSuffix deletionPolicy') })),
  diagnostics: open({ boot: open({ storageAccountType: text, customerManaged: open({ storageAccountURI: text }) }) }),
  securityProfile: open({
    encryptionAtHost: bool,
    settings: open({ securityType: text, ...all(UEFI, 'confidentialVM trustedLaunch') }),
  }),
});

const SUFFIX = matching(
  /^[a-z\d](?:[\w.-]*[a-z\d])?$/i,
  'have only letters, digits, "_", "." and "-", and start and end with a letter or digit',
);

function checkDisks(spec: Field): void {
  const [caching, ephemeral] = [
    spec.get('osDisk.cachingType'),
    spec.get('osDisk.diskSettings.ephemeralStorageLocation'),
  ];
  spec.get('osDisk.diskSizeGB').mustBeWithin(1, 32_767);
  ephemeral.mustBeOneOf(['Local']);
  if (ephemeral.text === 'Local') needOneOf(caching, ['ReadOnly']);
  else caching.mustBeOneOf(['None', 'ReadOnly', 'ReadWrite']);
  const disks = spec.get('dataDisks').items;
  for (const disk of disks) {
    needText(disk.get('nameSuffix'), SUFFIX);
    disk.get('diskSizeGB').mustBeWithin(4);
    disk.get('lun').mustBeWithin(0, 63);
    needOneOf(disk.get('deletionPolicy'), ['Delete', 'Detach']);
    if (disk.get('managedDisk.storageAccountType').text === 'UltraSSD_LRS')
      disk.get('cachingType').mustBeOneOf(['None'], 'for an ultra disk');
  }
  unique(pluck(disks, 'nameSuffix'));
  unique(pluck(disks, 'lun').map((lun) => lun.holding(lun.number)));
}

function checkSecurity(profile: Field, encryption: Field): void {
  const [type, trusted] = [profile.get('settings.securityType'), profile.get('settings.trustedLaunch')];
  if (type.text === 'TrustedLaunch') trusted.need('the securityType is TrustedLaunch');
  else if (type.text !== 'ConfidentialVM' && encryption.isSet)
    type.refuseValue('a securityEncryptionType needs ConfidentialVM');
  if (type.text !== 'ConfidentialVM') return;
  const uefi = profile.get('settings.confidentialVM.uefiSettings');
  encryption.need('the securityType is ConfidentialVM');
  needOneOf(uefi.get('virtualizedTrustedPlatformModule'), ['Enabled']);
  if (encryption.text !== 'DiskWithVMGuestState') return;
  needOneOf(uefi.get('secureBoot'), ['Enabled']);
  if (profile.get('encryptionAtHost').isTrue)
    profile.get('encryptionAtHost').refuseValue('DiskWithVMGuestState rules that out');
}

function checkDiagnostics(boot: Field): void {
  if (!boot.exists) return;
  const [type, account] = [boot.get('storageAccountType'), boot.get('customerManaged')];
  needOneOf(type, ['AzureManaged', 'CustomerManaged']);
  if (type.text === 'CustomerManaged') account.get('storageAccountURI').need();
  else account.forbid('unless the storageAccountType is CustomerManaged', { given: type });
}

export const azureMachine = defineRule(MACHINE_WEBHOOK, {
  id: 'openshift/azure-machine',
  summary: 'The providerSpec of a machine on Azure is refused.',
  why: 'No schema describes a providerSpec. The webhook fills in the size, image, network and Secrets, but not the size of the disk.',
  source: MACHINE_WEBHOOKS,
  help: 'Correct the field.',
  examples: () =>
    contrast(
      (more) => machine('AzureMachineProviderSpec', `osDisk: {diskSizeGB: 128}, vnet: main${more}`),
      '',
      ', subnet: workers',
    ),
  check: onProviderSpec('AzureMachineProviderSpec', SPEC, (spec) => {
    const [image, network] = [spec.get('image'), at(spec, 'vnet', 'subnet')];
    const marketplace = at(image, ...MARKETPLACE);
    if (network.some(({ isSet }) => isSet)) needAll(network, 'vnet and subnet go together');
    if (image.get('resourceID').isSet) forbidAll(marketplace, 'together with resourceID');
    else if (marketplace.some(({ isSet }) => isSet)) needAll(marketplace, 'an image from the marketplace needs it');
    spec.get('ultraSSDCapability').mustBeOneOf(SWITCH);
    mustText(
      spec.get('capacityReservationGroupID'),
      matching(/^\/+(?:subscriptions|providers)\/./i, 'be a resource ID'),
    );
    checkDisks(spec);
    checkSecurity(spec.get('securityProfile'), spec.get('osDisk.managedDisk.securityProfile.securityEncryptionType'));
    checkDiagnostics(spec.get('diagnostics.boot'));
  }),
});
