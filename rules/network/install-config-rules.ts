import type { Rule } from '../../src/rule-api/index.ts';
import { expiredCertificate } from './expired-certificate.ts';
import { malformedMac } from './malformed-mac.ts';
import { mirrorWithoutCredentials } from './mirror-without-credentials.ts';
import { mirrorWithoutTrustBundle } from './mirror-without-trust-bundle.ts';
import { missingCidr } from './missing-cidr.ts';
import { misspeltNetworkType } from './misspelt-network-type.ts';
import { proxyWithoutMachineNetwork } from './proxy-without-machine-network.ts';
import { tooFewNodeSubnets } from './too-few-node-subnets.ts';
import { tooFewPodAddresses } from './too-few-pod-addresses.ts';
import { valueChangedByYaml } from './value-changed-by-yaml.ts';
import { vipOffMachineNetwork } from './vip-off-machine-network.ts';

export const installConfigRules: readonly Rule[] = [
  expiredCertificate,
  malformedMac,
  mirrorWithoutCredentials,
  mirrorWithoutTrustBundle,
  missingCidr,
  misspeltNetworkType,
  proxyWithoutMachineNetwork,
  tooFewNodeSubnets,
  tooFewPodAddresses,
  valueChangedByYaml,
  vipOffMachineNetwork,
];
