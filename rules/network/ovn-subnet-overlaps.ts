import { overlap, parseCidr } from '../../src/core/go/network.ts';
import { formatPath, type Path, stringAt } from '../../src/core/json.ts';
import type { Example, Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { describeNetwork, specifiedNetworks, usesOvn } from '../../src/model/install-config/networks.ts';
import { installResources } from '../../src/model/views/install-files.ts';
import { groupKindOf } from '../../src/syntax/manifests.ts';
import { object, withExtra } from '../bootstrap/examples.ts';
import { judging } from '../install-config/judge.ts';
import { NO_POD_NETWORK } from './plugin-effects.ts';

const SUBNETS: readonly Path[] = [
  ['v4InternalSubnet'],
  ['v6InternalSubnet'],
  ...['ipv4', 'ipv6'].flatMap((family) => [
    [family, 'internalJoinSubnet'],
    [family, 'internalTransitSwitchSubnet'],
    ['gatewayConfig', family, 'internalMasqueradeSubnet'],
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

export const ovnSubnetOverlaps: Rule = {
  id: 'network/ovn-subnet-overlaps',
  severity: 'warning',
  summary: "A manifest moves one of OVN's own subnets onto a network of the cluster.",
  why: 'The join, transit and masquerade subnets may overlap no other network. The installer checks only those in install-config.yaml.',
  source: 'openshift/cluster-network-operator pkg/network/ovn_kubernetes.go',
  effect: NO_POD_NETWORK,
  help: 'Choose a range that nothing else uses.',
  examples: { failing: joiningOn('10.128.0.0/16'), passing: joiningOn('100.65.0.0/16') },
  check(cluster, report) {
    const config = cluster.installConfig?.fields;
    const at = installResources(cluster).find((each) => groupKindOf(each) === 'Network.operator.openshift.io');
    if (!config || !at) return;
    judging(report, () => {
      if (!usesOvn(config)) return;
      for (const field of SUBNETS) {
        const path = ['spec', 'defaultNetwork', 'ovnKubernetesConfig', ...field];
        const subnet = stringAt(at.value, ...path) ?? '';
        const other = specifiedNetworks(config).find(({ network }) => overlap(network, parseCidr(subnet)));
        if (other)
          report({
            at,
            path,
            message: `${formatPath(field)} is ${quote(subnet)}, which overlaps ${describeNetwork(other)}.`,
          });
      }
    });
  },
};
