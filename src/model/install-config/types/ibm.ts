import {
  choice,
  int32,
  intOrString,
  list,
  required,
  since,
  struct,
  text,
  texts,
} from '../../../schema/go-types/types.ts';

const ENDPOINTS = list(struct({ name: text, url: text }));

export const IBM_CLOUD_POOL = struct({
  type: text,
  zones: texts,
  bootVolume: struct({ encryptionKey: text }),
  dedicatedHosts: list(struct({ name: text, profile: text })),
});

export const IBM_CLOUD = struct({
  region: required(text),
  resourceGroupName: text,
  networkResourceGroupName: text,
  vpcName: text,
  controlPlaneSubnets: texts,
  computeSubnets: texts,
  serviceEndpoints: ENDPOINTS,
  defaultMachinePlatform: IBM_CLOUD_POOL,
});

export const POWER_VS_POOL = struct({
  sysType: text,
  procType: choice('Shared', 'Capped', 'Dedicated'),
  processors: intOrString,
  memoryGiB: int32,
  smtLevel: choice('1', '2', '3', '4', '5', '6', '7', '8', 'on', 'off'),
  volumeIDs: texts,
});

export const POWER_VS = struct({
  zone: required(text),
  region: text,
  userID: text,
  powervsResourceGroup: text,
  serviceInstanceGUID: text,
  clusterOSImage: text,
  vpcName: text,
  vpcRegion: text,
  vpcSubnets: texts,
  tgName: since('4.17', text),
  serviceEndpoints: ENDPOINTS,
  defaultMachinePlatform: POWER_VS_POOL,
});
