import {
  bool,
  choice,
  dictionary,
  int32,
  list,
  required,
  since,
  struct,
  text,
  texts,
} from '../../../schema/go-types/types.ts';

const ENCRYPTION_SET = struct({ subscriptionId: text, resourceGroup: text, name: text });
const UEFI = struct({ uefiSettings: struct({ secureBoot: text, virtualizedTrustedPlatformModule: text }) });

const DATA_DISK = struct({
  nameSuffix: text,
  diskSizeGB: int32,
  lun: int32,
  cachingType: text,
  managedDisk: struct({
    storageAccountType: text,
    diskEncryptionSet: struct({ id: text }),
    securityProfile: struct({ securityEncryptionType: text, diskEncryptionSet: struct({ id: text }) }),
  }),
});

export const AZURE_POOL = struct({
  type: text,
  zones: texts,
  encryptionAtHost: bool,
  ultraSSDCapability: choice('Enabled', 'Disabled'),
  vmNetworkingType: choice('Accelerated', 'Basic'),
  osDisk: struct({
    diskSizeGB: int32,
    diskType: text,
    diskEncryptionSet: ENCRYPTION_SET,
    securityProfile: struct({ securityEncryptionType: text, diskEncryptionSet: ENCRYPTION_SET }),
  }),
  osImage: struct({
    publisher: text,
    offer: text,
    sku: text,
    version: text,
    plan: choice('WithPurchasePlan', 'NoPurchasePlan'),
  }),
  settings: struct({ securityType: text, confidentialVM: UEFI, trustedLaunch: UEFI }),
  bootDiagnostics: since(
    '4.19',
    struct({
      type: required(choice('Disabled', 'Managed', 'UserManaged')),
      resourceGroup: text,
      storageAccountName: text,
    }),
  ),
  identity: since(
    '4.19',
    struct({
      type: required(choice('None', 'UserAssigned')),
      userAssignedIdentities: list(struct({ name: text, resourceGroup: text, subscription: text })),
    }),
  ),
  dataDisks: since('4.20', list(DATA_DISK)),
});

export const AZURE = struct({
  region: required(text),
  cloudName: choice(
    'AzurePublicCloud',
    'AzureUSGovernmentCloud',
    'AzureChinaCloud',
    'AzureGermanCloud',
    'AzureStackCloud',
  ),
  armEndpoint: text,
  clusterOSImage: text,
  resourceGroupName: text,
  baseDomainResourceGroupName: text,
  networkResourceGroupName: text,
  virtualNetwork: text,
  controlPlaneSubnet: text,
  computeSubnet: text,
  subnets: since('4.21', list(struct({ name: text, role: text }))),
  outboundType: text,
  ipFamily: since('4.22', text),
  userProvisionedDNS: since('4.20', text),
  userTags: dictionary,
  allowSharedKeyAccess: since('4.18', bool),
  customerManagedKey: struct({
    keyVault: struct({ name: text, keyName: text, resourceGroup: text }),
    userAssignedIdentityKey: text,
  }),
  defaultMachinePlatform: AZURE_POOL,
});
