import { choice, int32, int64, list, since, struct, text, texts } from '../../../schema/go-types/types.ts';
import { VIP_FIELDS } from './vips.ts';

export const VSPHERE_POOL = struct({
  cpus: int32,
  coresPerSocket: int32,
  memoryMB: int64,
  osDisk: struct({ diskSizeGB: int32 }),
  zones: texts,
  dataDisks: since('4.19', list(struct({ name: text, sizeGiB: int32, provisioningMode: text }))),
});

const FAILURE_DOMAIN = struct({
  name: text,
  server: text,
  region: text,
  zone: text,
  regionType: since('4.19', text),
  zoneType: since('4.19', text),
  topology: struct({
    datacenter: text,
    computeCluster: text,
    datastore: text,
    networks: texts,
    resourcePool: text,
    folder: text,
    template: text,
    tagIDs: texts,
    hostGroup: since('4.19', text),
  }),
});

const NODE_NETWORK = struct({ network: text, networkSubnetCidr: texts, excludeNetworkSubnetCidr: texts });

export const VSPHERE = struct({
  ...VIP_FIELDS,
  vcenters: list(struct({ server: text, port: int32, user: text, password: text, datacenters: texts })),
  failureDomains: list(FAILURE_DOMAIN),
  hosts: list(
    struct({
      role: text,
      failureDomain: text,
      networkDevice: struct({ ipAddrs: texts, gateway: text, nameservers: texts }),
    }),
  ),
  nodeNetworking: since('4.18', struct({ external: NODE_NETWORK, internal: NODE_NETWORK })),
  diskType: choice('thin', 'thick', 'eagerZeroedThick'),
  clusterOSImage: text,
  defaultMachinePlatform: VSPHERE_POOL,
  // Deprecated.
  vCenter: text,
  username: text,
  password: text,
  datacenter: text,
  cluster: text,
  defaultDatastore: text,
  folder: text,
  resourcePool: text,
  network: text,
});
