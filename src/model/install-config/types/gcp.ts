import { bool, during, int64, list, required, since, struct, text, texts } from '../../../schema/go-types/types.ts';

export const GCP_POOL = struct({
  type: text,
  zones: texts,
  tags: texts,
  serviceAccount: text,
  secureBoot: text,
  confidentialCompute: text,
  onHostMaintenance: text,
  osImage: struct({ name: text, project: text }),
  osDisk: struct({
    diskType: text,
    diskSizeGB: int64,
    encryptionKey: struct({
      kmsKey: struct({ name: text, keyRing: text, location: text, projectID: text }),
      kmsKeyServiceAccount: text,
    }),
  }),
});

export const GCP = struct({
  projectID: text,
  region: required(text),
  network: text,
  networkProjectID: text,
  controlPlaneSubnet: text,
  computeSubnet: text,
  userLabels: list(struct({ key: text, value: text })),
  userTags: list(struct({ parentID: text, key: text, value: text })),
  userProvisionedDNS: text,
  dns: since('4.20', struct({ privateZone: struct({ name: text, projectID: text }) })),
  serviceEndpoints: during({ from: '4.19', to: '4.20' }, list(struct({ name: text, url: text }))),
  endpoint: since('4.21', struct({ name: text, clusterUseOnly: bool })),
  firewallRulesManagement: since('4.21', text),
  defaultMachinePlatform: GCP_POOL,
});
