// What the installer's own types hold to. Its published schema is stricter, and is not used by it.

import {
  bool,
  choice,
  cidr,
  during,
  int32,
  int64,
  list,
  raw,
  required,
  since,
  strictText,
  struct,
  text,
  texts,
  uint32,
} from '../../../schema/go-types/types.ts';
import { AWS, AWS_POOL } from './aws.ts';
import { AZURE, AZURE_POOL } from './azure.ts';
import { BARE_METAL } from './baremetal.ts';
import { GCP, GCP_POOL } from './gcp.ts';
import { IBM_CLOUD, IBM_CLOUD_POOL, POWER_VS, POWER_VS_POOL } from './ibm.ts';
import { NUTANIX, NUTANIX_POOL } from './nutanix.ts';
import { OBJECT_META } from './object-meta.ts';
import { OPENSTACK, OPENSTACK_POOL, POWER_VC } from './openstack.ts';
import { VSPHERE, VSPHERE_POOL } from './vsphere.ts';

/** oVirt and libvirt are gone, so nothing inside them is described. */
const RETIRED = { ovirt: raw, libvirt: during({ to: '4.15' }, raw) };

const DISK = struct({ platformDiskID: text });

const FENCING_CREDENTIAL = struct({
  hostName: text,
  macAddress: since('4.23', text),
  address: required(text),
  username: required(text),
  password: required(text),
  certificateVerification: since('4.20', choice('Enabled', 'Disabled')),
});

export const POOL = struct({
  name: text,
  replicas: int64,
  hyperthreading: choice('Enabled', 'Disabled'),
  architecture: choice('amd64', 'arm64', 'ppc64le', 's390x'),
  management: since('4.22', text),
  fencing: since('4.19', struct({ credentials: list(FENCING_CREDENTIAL) })),
  diskSetup: since(
    '4.20',
    list(
      struct({ type: text, etcd: DISK, swap: DISK, userDefined: struct({ platformDiskID: text, mountPath: text }) }),
    ),
  ),
  platform: struct({
    aws: AWS_POOL,
    azure: AZURE_POOL,
    baremetal: struct({}),
    gcp: GCP_POOL,
    ibmcloud: IBM_CLOUD_POOL,
    nutanix: NUTANIX_POOL,
    openstack: OPENSTACK_POOL,
    powervc: since('4.21', OPENSTACK_POOL),
    powervs: POWER_VS_POOL,
    vsphere: VSPHERE_POOL,
    ...RETIRED,
  }),
});

const CLUSTER_NETWORKS = list(struct({ cidr, hostPrefix: int32, hostSubnetLength: int32 }));

const NETWORKING = struct({
  networkType: text,
  machineNetwork: list(struct({ cidr })),
  clusterNetwork: CLUSTER_NETWORKS,
  serviceNetwork: list(cidr),
  clusterNetworkMTU: uint32,
  ovnKubernetesConfig: since('4.18', struct({ ipv4: struct({ internalJoinSubnet: cidr }) })),
  // Deprecated.
  type: text,
  machineCIDR: cidr,
  serviceCIDR: cidr,
  clusterNetworks: CLUSTER_NETWORKS,
});

const SIGNER_KEY = struct({
  algorithm: choice('RSA', 'ECDSA'),
  rsa: struct({ keySize: int32 }),
  ecdsa: struct({ curve: choice('P256', 'P384', 'P521') }),
});

export const INSTALL_CONFIG_TYPE = struct({
  apiVersion: required({ ...choice('v1', 'v1beta3', 'v1beta4'), strict: true }),
  kind: strictText,
  metadata: required(struct({ ...OBJECT_META.fields, name: required(text) })),
  baseDomain: required(text),
  pullSecret: text,
  sshKey: text,
  additionalTrustBundle: text,
  additionalTrustBundlePolicy: choice('Proxyonly', 'Always'),
  controlPlane: POOL,
  arbiter: since('4.19', POOL),
  compute: list(POOL),
  networking: NETWORKING,
  platform: required(
    struct({
      aws: AWS,
      azure: AZURE,
      baremetal: BARE_METAL,
      external: struct({ platformName: text, cloudControllerManager: text }),
      gcp: GCP,
      ibmcloud: IBM_CLOUD,
      none: struct({}),
      nutanix: NUTANIX,
      openstack: OPENSTACK,
      powervc: since('4.21', POWER_VC),
      powervs: POWER_VS,
      vsphere: VSPHERE,
      ...RETIRED,
    }),
  ),
  proxy: struct({ httpProxy: text, httpsProxy: text, noProxy: text }),
  imageDigestSources: list(
    struct({
      source: text,
      mirrors: texts,
      sourcePolicy: since('4.21', choice('NeverContactSource', 'AllowContactingSource')),
    }),
  ),
  imageContentSources: list(struct({ source: text, mirrors: texts })),
  publish: choice('External', 'Internal', 'Mixed'),
  operatorPublishingStrategy: struct({
    apiserver: choice('External', 'Internal'),
    ingress: choice('External', 'Internal'),
  }),
  credentialsMode: choice('Mint', 'Passthrough', 'Manual'),
  capabilities: struct({ baselineCapabilitySet: required(text), additionalEnabledCapabilities: texts }),
  featureSet: text,
  featureGates: texts,
  fips: bool,
  cpuPartitioningMode: text,
  bootstrapInPlace: struct({ installationDisk: text }),
  osImageStream: since('4.22', choice('rhel-9', 'rhel-10', 'centos-10')),
  pki: since('4.23', struct({ signerCertificates: struct({ key: SIGNER_KEY }) })),
});
