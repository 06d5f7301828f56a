import { int32, int64, list, quantity, required, since, struct, text, texts } from '../../../schema/go-types/types.ts';
import { VIP_FIELDS } from './vips.ts';

const REFERENCE = struct({ referenceName: text, name: text, uuid: text });

const DATA_DISK = struct({
  diskSize: quantity,
  dataSourceImage: REFERENCE,
  deviceProperties: struct({ deviceType: text, adapterType: text, deviceIndex: int32 }),
  storageConfig: struct({ diskMode: text, storageContainer: REFERENCE }),
});

export const NUTANIX_POOL = struct({
  cpus: int64,
  coresPerSocket: int64,
  memoryMiB: int64,
  osDisk: struct({ diskSizeGiB: int64 }),
  bootType: text,
  project: struct({ type: text, name: text, uuid: text }),
  categories: list(struct({ key: text, value: text })),
  failureDomains: texts,
  gpus: since('4.17', list(struct({ type: text, name: text, deviceID: int32 }))),
  dataDisks: since('4.17', list(DATA_DISK)),
});

const ENDPOINT = struct({ address: text, port: int32 });
const PRISM_ELEMENT = struct({ name: text, uuid: required(text), endpoint: ENDPOINT });

/** Nothing here is always required, since the agent-based installer ignores failure domains. */
const FAILURE_DOMAIN = struct({
  name: text,
  prismElement: struct({ ...PRISM_ELEMENT.fields, uuid: text }),
  subnetUUIDs: texts,
  storageContainers: since('4.17', list(REFERENCE)),
  dataSourceImages: since('4.17', list(REFERENCE)),
});

export const NUTANIX = struct({
  ...VIP_FIELDS,
  prismCentral: required(struct({ endpoint: ENDPOINT, username: required(text), password: required(text) })),
  prismElements: required(list(PRISM_ELEMENT)),
  prismAPICallTimeout: int64,
  subnetUUIDs: required(texts),
  failureDomains: list(FAILURE_DOMAIN),
  clusterOSImage: text,
  preloadedOSImageName: since('4.18', text),
  defaultMachinePlatform: NUTANIX_POOL,
});
