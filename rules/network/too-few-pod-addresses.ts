import { parseCidr } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { counted } from '../../src/core/wording.ts';
import { usesOvn } from '../../src/model/install-config/networks.ts';
import { prediction } from '../install-config/config-rule.ts';
import { inNetworking } from '../install-config/examples.ts';

/** A /26 holds 60 pods, about what the control plane's own operators put on a node. */
const LONGEST_USABLE_PREFIX = 25;

/** The network's own address, the gateway, the management port and the broadcast address. */
const RESERVED_ADDRESSES = 4;

export const tooFewPodAddresses: Rule = prediction({
  id: 'network/too-few-pod-addresses',
  summary: 'hostPrefix leaves each node too few addresses for its pods.',
  why: 'The installer sets no upper bound for IPv4. A node takes up to 250 pods, and a control-plane node starts with dozens.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write hostPrefix: 23.',
  effect: { outcome: 'late', consequence: 'pods stay in ContainerCreating once their node has run out of addresses.' },
  examples: inNetworking(
    'clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 28}]',
    'clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}]',
  ),
  check(config, { fault }) {
    if (!usesOvn(config)) return;
    for (const { cidr, hostPrefix } of config.networking.clusterNetwork.items) {
      if (parseCidr(cidr.value)?.family !== 'IPv4' || hostPrefix.value <= LONGEST_USABLE_PREFIX) continue;
      const pods = Math.max(2 ** (32 - hostPrefix.value) - RESERVED_ADDRESSES, 0);
      fault(
        hostPrefix,
        `is ${hostPrefix.value}, which leaves each node addresses for ${counted(pods, 'pod')}`,
        pods === 0 ? { severity: 'error' } : {},
      );
    }
  },
});
