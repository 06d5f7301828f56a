import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

export const gcpBadNetwork: Rule = refusal({
  id: 'install-config/gcp-bad-network',
  summary: 'An existing or shared network is named only in part.',
  why: 'The network and both subnets come together. A shared VPC also needs credentials that are not minted.',
  source: 'openshift/installer pkg/types/gcp/validation/platform.go',
  help: 'Supply what is missing, or remove the settings of the existing network.',
  platform: 'gcp',
  examples: inPlatform(
    'gcp',
    'network: shared',
    'network: shared\ncontrolPlaneSubnet: masters\ncomputeSubnet: workers',
  ),
  check({ credentialsMode, platform }, { needs, expects }) {
    const { gcp } = platform;
    const { network, networkProjectID } = gcp;
    const { privateZone } = gcp.dns;
    const subnets = [gcp.controlPlaneSubnet, gcp.computeSubnet];
    if (network.isSet) needs(subnets, 'network is set');
    else if ([...subnets, networkProjectID].some(isGiven)) needs([network], 'its subnets or its project are named');
    if (networkProjectID.isSet)
      expects(
        credentialsMode,
        ['Manual', 'Passthrough'].includes(credentialsMode.value),
        'be Manual or Passthrough beside networkProjectID',
      );
    if (privateZone.isSet) needs([privateZone.name, networkProjectID], 'dns.privateZone is set');
  },
});
