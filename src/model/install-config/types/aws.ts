import {
  bool,
  choice,
  dictionary,
  during,
  int32,
  int64,
  list,
  required,
  since,
  struct,
  text,
  texts,
} from '../../../schema/go-types/types.ts';

export const AWS_POOL = struct({
  type: text,
  zones: texts,
  amiID: text,
  iamRole: text,
  iamProfile: since('4.17', text),
  additionalSecurityGroupIDs: texts,
  metadataService: struct({ authentication: choice('Required', 'Optional') }),
  rootVolume: struct({ type: text, size: int64, iops: int64, throughput: since('4.21', int32), kmsKeyARN: text }),
  cpuOptions: since(
    '4.21',
    struct({ confidentialCompute: choice('Disabled', 'AMDEncryptedVirtualizationNestedPaging') }),
  ),
  hostPlacement: since('4.22', struct({ affinity: text, dedicatedHost: list(struct({ id: text })) })),
});

const SUBNET_ROLE = choice(
  'ClusterNode',
  'EdgeNode',
  'BootstrapNode',
  'IngressControllerLB',
  'ControlPlaneExternalLB',
  'ControlPlaneInternalLB',
);

export const AWS = struct({
  region: required(text),
  vpc: since(
    '4.19',
    struct({ subnets: list(struct({ id: text, roles: list(struct({ type: required(SUBNET_ROLE) })) })) }),
  ),
  hostedZone: text,
  hostedZoneRole: text,
  lbType: text,
  publicIpv4Pool: text,
  ipFamily: since('4.22', text),
  userProvisionedDNS: since('4.18', text),
  userTags: dictionary,
  propagateUserTags: bool,
  serviceEndpoints: list(struct({ name: text, url: text })),
  bestEffortDeleteIgnition: bool,
  defaultMachinePlatform: AWS_POOL,
  // Deprecated.
  subnets: texts,
  amiID: text,
  preserveBootstrapIgnition: bool,
  experimentalPropagateUserTags: during({ to: '4.19' }, bool),
});
