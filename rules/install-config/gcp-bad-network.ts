import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, isSet, needAll, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

export const gcpBadNetwork = defineRule(INSTALLER, {
  id: 'install-config/gcp-bad-network',
  summary: 'An existing or shared network is named only in part.',
  why: 'The network and both subnets come together. A shared VPC also needs credentials that are not minted.',
  source: 'openshift/installer pkg/types/gcp/validation/platform.go',
  help: 'Supply what is missing, or remove the settings of the existing network.',
  examples: () =>
    inPlatform('gcp', 'network: shared', 'network: shared\ncontrolPlaneSubnet: masters\ncomputeSubnet: workers'),
  check: onPlatform('gcp', ({ credentialsMode, platform }) => {
    const { gcp } = platform.fields;
    const { network, networkProjectID } = gcp.fields;
    const { privateZone } = gcp.get('dns').fields;
    const subnets = [gcp.get('controlPlaneSubnet'), gcp.get('computeSubnet')];
    whereKnown(() => {
      if (network.isSet) needAll(subnets, 'network is set');
      else if ([...subnets, networkProjectID].some(isSet)) network.need('its subnets or its project are named');
    });
    if (networkProjectID.ifSet)
      credentialsMode.expect(
        (text) => ['Manual', 'Passthrough'].includes(text),
        'be Manual or Passthrough beside networkProjectID',
      );
    if (privateZone.isSet) needAll([privateZone.get('name'), networkProjectID], 'dns.privateZone is set');
  }),
});
