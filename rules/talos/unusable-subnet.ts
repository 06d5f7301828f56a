import { isCidr, isPrefix } from '../../src/rule-api/formats.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { clusterNetworkOf, onConfigOrPatch, patchedWith } from '../../src/rule-api/talos.ts';

const holdsDns = (subnet: string): boolean =>
  isPrefix(subnet) && Number(subnet.split('/')[1]) <= (subnet.includes(':') ? 124 : 28);

export const unusableSubnet = defineRule({
  id: 'talos/unusable-subnet',
  severity: 'error',
  summary: 'A pod or service subnet is malformed, or too small.',
  why: 'talosctl validate does not look at them. Cluster DNS takes the tenth address of each service subnet.',
  source: 'siderolabs/talos pkg/machinery/config/types/v1alpha1/v1alpha1_clusterconfig.go',
  effect: { outcome: 'dead', consequence: 'the config is taken, but Kubernetes never starts on the node.' },
  help: 'Write a subnet such as 10.96.0.0/12.',
  examples: () => patchedWith((value) => `cluster: {network: {podSubnets: [${value}]}}`, '10.244.0.0', '10.244.0.0/16'),
  check: onConfigOrPatch((config) => {
    const network = clusterNetworkOf(config);
    for (const subnet of network.get('podSubnets').knownItems)
      subnet.expect(isCidr, 'be a subnet with a prefix length');
    for (const subnet of network.get('serviceSubnets').knownItems)
      subnet.expect(holdsDns, 'be a subnet with a prefix length, and at least 16 addresses');
  }),
});
