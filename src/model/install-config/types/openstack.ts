import { choice, dictionary, int64, list, struct, text, texts } from '../../../schema/go-types/types.ts';
import { VIP_FIELDS } from './vips.ts';

export const OPENSTACK_POOL = struct({
  type: text,
  zones: texts,
  additionalNetworkIDs: texts,
  additionalSecurityGroupIDs: texts,
  serverGroupPolicy: choice('affinity', 'soft-affinity', 'anti-affinity', 'soft-anti-affinity'),
  rootVolume: struct({ size: int64, types: texts, zones: texts, type: text }),
});

const FILTER = struct({ id: text, name: text });

/** PowerVC is a distribution of OpenStack. */
const COMMON_FIELDS = {
  cloud: text,
  externalNetwork: text,
  externalDNS: texts,
  apiFloatingIP: text,
  ingressFloatingIP: text,
  clusterOSImage: text,
  clusterOSImageProperties: dictionary,
  controlPlanePort: struct({ network: FILTER, fixedIPs: list(struct({ subnet: FILTER })) }),
  defaultMachinePlatform: OPENSTACK_POOL,
};

export const OPENSTACK = struct({
  ...COMMON_FIELDS,
  ...VIP_FIELDS,
  // Deprecated.
  region: text,
  computeFlavor: text,
  lbFloatingIP: text,
  machinesSubnet: text,
  octaviaSupport: text,
  trunkSupport: text,
});

export const POWER_VC = struct({
  ...COMMON_FIELDS,
  apiVIPs: texts,
  ingressVIPs: texts,
  loadBalancer: struct({ type: text }),
  imageName: text,
});
