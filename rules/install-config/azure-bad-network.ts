import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, isSet, needAll, whereKnown } from '../../src/rule-api/index.ts';
import { AZURE, INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const OUTBOUND_TYPES: Readonly<Record<string, ReleaseRange>> = {
  Loadbalancer: {},
  UserDefinedRouting: {},
  NatGateway: { to: '4.19' },
  NATGatewaySingleZone: { from: '4.20' },
  NATGatewayMultiZone: { from: '4.21' },
};

const NEEDS_NEW_NETWORK = ['NatGateway', 'NATGatewaySingleZone'];

export const azureBadNetwork = defineRule(INSTALLER, {
  id: 'install-config/azure-bad-network',
  summary: 'An existing network is named only in part, or does not fit outboundType.',
  why: 'The network, its resource group and both subnets come together. Your own routing needs such a network, and a NAT gateway refuses one.',
  source: 'openshift/installer pkg/types/azure/validation/platform.go',
  help: 'Give virtualNetwork, networkResourceGroupName and both subnets, or none of them.',
  examples: () => inPlatform('azure', 'outboundType: UserDefinedRouting', 'outboundType: Loadbalancer'),
  check: onPlatform('azure', ({ platform }, { release }) => {
    const { azure } = platform.fields;
    const { virtualNetwork, outboundType } = azure.fields;
    const subnets = isIn(release, AZURE.fields.subnets.releases ?? {})
      ? [azure.get('subnets')]
      : [azure.get('controlPlaneSubnet'), azure.get('computeSubnet')];
    // The list can also name the subnets that the installer is to create.
    const namesSubnet = [azure.get('controlPlaneSubnet'), azure.get('computeSubnet')].some(isSet);
    whereKnown(() => {
      if (virtualNetwork.isSet) needAll([azure.get('networkResourceGroupName'), ...subnets], 'virtualNetwork is set');
      else if (namesSubnet) needAll([virtualNetwork, azure.get('networkResourceGroupName')], 'a subnet is named');
    });
    const known = Object.entries(OUTBOUND_TYPES)
      .filter(([, releases]) => isIn(release, releases))
      .map(([name]) => name);
    outboundType.mustBeOneOf(known);
    if (outboundType.text === 'UserDefinedRouting' && !virtualNetwork.isSet)
      outboundType.refuse('is UserDefinedRouting, which needs an existing virtualNetwork');
    if (known.includes(outboundType.text) && NEEDS_NEW_NETWORK.includes(outboundType.text) && virtualNetwork.isSet)
      outboundType.refuse(`is ${outboundType.text}, which an existing virtualNetwork cannot have`);
  }),
});
