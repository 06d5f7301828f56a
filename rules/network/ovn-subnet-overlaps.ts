import { object, withExtra } from '../../src/rule-api/examples.ts';
import { overlap, parseCidr } from '../../src/rule-api/formats.ts';
import { defineRule, type Example, quote } from '../../src/rule-api/index.ts';
import { describeNetwork, onAnyInstallConfig, specifiedNetworks, usesOvn } from '../../src/rule-api/install-config.ts';
import { installResources } from '../../src/rule-api/views.ts';
import { NO_POD_NETWORK } from './support/effects.ts';

const SUBNETS = [
  'v4InternalSubnet',
  'v6InternalSubnet',
  ...['ipv4', 'ipv6'].flatMap((family) => [
    `${family}.internalJoinSubnet`,
    `${family}.internalTransitSwitchSubnet`,
    `gatewayConfig.${family}.internalMasqueradeSubnet`,
  ]),
];

const joiningOn = (subnet: string): Example =>
  withExtra(
    object(
      'operator.openshift.io/v1',
      'Network',
      'name: cluster',
      `spec: {defaultNetwork: {ovnKubernetesConfig: {ipv4: {internalJoinSubnet: ${subnet}}}}}`,
    ),
  );

export const ovnSubnetOverlaps = defineRule({
  id: 'network/ovn-subnet-overlaps',
  severity: 'warning',
  summary: "A manifest moves one of OVN's own subnets onto a network of the cluster.",
  why: 'The join, transit and masquerade subnets may overlap no other network. The installer checks only those in install-config.yaml.',
  source: 'openshift/cluster-network-operator pkg/network/ovn_kubernetes.go',
  effect: NO_POD_NETWORK,
  help: 'Choose a range that nothing else uses.',
  examples: () => ({ failing: joiningOn('10.128.0.0/16'), passing: joiningOn('100.65.0.0/16') }),
  check: onAnyInstallConfig((config, cluster) => {
    const network = installResources(cluster).find((each) => each.groupKind === 'Network.operator.openshift.io');
    if (!network || !usesOvn(config)) return;
    for (const keys of SUBNETS) {
      const subnet = network.get(`spec.defaultNetwork.ovnKubernetesConfig.${keys}`);
      const other = specifiedNetworks(config).find((entry) => overlap(entry.network, parseCidr(subnet.text)));
      if (other) subnet.report(`${keys} is ${quote(subnet.text)}, which overlaps ${describeNetwork(other)}.`);
    }
  }),
});
