import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { AZURE } from '../../src/model/install-config/types/azure.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

const OUTBOUND_TYPES: Readonly<Record<string, ReleaseRange>> = {
  Loadbalancer: {},
  UserDefinedRouting: {},
  NatGateway: { to: '4.19' },
  NATGatewaySingleZone: { from: '4.20' },
  NATGatewayMultiZone: { from: '4.21' },
};

const NEEDS_NEW_NETWORK = ['NatGateway', 'NATGatewaySingleZone'];

export const azureBadNetwork: Rule = refusal({
  id: 'install-config/azure-bad-network',
  summary: 'An existing network is named only in part, or does not fit outboundType.',
  why: 'The network, its resource group and both subnets come together. Your own routing needs such a network, and a NAT gateway refuses one.',
  source: 'openshift/installer pkg/types/azure/validation/platform.go',
  help: 'Give virtualNetwork, networkResourceGroupName and both subnets, or none of them.',
  platform: 'azure',
  examples: inPlatform('azure', 'outboundType: UserDefinedRouting', 'outboundType: Loadbalancer'),
  check({ platform }, { needs, oneOf, fault }, { release }) {
    const { azure } = platform;
    const { virtualNetwork, outboundType } = azure;
    const subnets = isIn(release, AZURE.fields.subnets.releases ?? {})
      ? [azure.subnets]
      : [azure.controlPlaneSubnet, azure.computeSubnet];
    // The list can also name the subnets that the installer is to create.
    const namesSubnet = [azure.controlPlaneSubnet, azure.computeSubnet].some(isGiven);
    if (virtualNetwork.isSet) needs([azure.networkResourceGroupName, ...subnets], 'virtualNetwork is set');
    else if (namesSubnet) needs([virtualNetwork, azure.networkResourceGroupName], 'a subnet is named');
    const known = Object.entries(OUTBOUND_TYPES)
      .filter(([, releases]) => isIn(release, releases))
      .map(([name]) => name);
    oneOf(outboundType, known);
    if (outboundType.value === 'UserDefinedRouting' && !virtualNetwork.isSet)
      fault(outboundType, 'is UserDefinedRouting, which needs an existing virtualNetwork');
    if (known.includes(outboundType.value) && NEEDS_NEW_NETWORK.includes(outboundType.value) && virtualNetwork.isSet)
      fault(outboundType, `is ${outboundType.value}, which an existing virtualNetwork cannot have`);
  },
});
