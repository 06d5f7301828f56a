import { sum } from '../../src/core/collections.ts';
import type { Rule } from '../../src/core/rule.ts';
import { counted } from '../../src/core/wording.ts';
import { nodeSubnetCount, usesOvn } from '../../src/model/install-config/networks.ts';
import { replicasOf } from '../../src/model/install-config/pools.ts';
import { prediction } from '../install-config/config-rule.ts';
import { inNetworking } from '../install-config/examples.ts';

export const tooFewNodeSubnets: Rule = prediction({
  id: 'network/too-few-node-subnets',
  summary: 'The cluster network has fewer node subnets than the cluster has nodes.',
  why: 'Each node takes a whole subnet of length hostPrefix, so a /22 with hostPrefix 23 holds two nodes.',
  source: 'ovn-kubernetes/ovn-kubernetes go-controller/pkg/clustermanager/node/subnet_allocator.go',
  help: 'Use a larger cluster network, or a longer hostPrefix.',
  effect: { outcome: 'stall', consequence: 'the nodes that get no subnet never become ready.' },
  examples: inNetworking(
    'clusterNetwork: [{cidr: 10.128.0.0/22, hostPrefix: 23}]',
    'clusterNetwork: [{cidr: 10.128.0.0/20, hostPrefix: 23}]',
  ),
  check(config, { fault }) {
    const subnets = usesOvn(config) ? nodeSubnetCount(config, 'IPv4') : undefined;
    const nodes = sum(Object.values(replicasOf(config)));
    const [first] = config.networking.clusterNetwork.items;
    if (first && subnets && subnets < nodes)
      fault(first.hostPrefix, `leaves subnets for ${counted(subnets, 'node')}, but the cluster has ${nodes}`);
  },
});
