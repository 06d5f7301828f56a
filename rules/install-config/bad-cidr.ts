import { formatCidr, parseCidr } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { networksOf } from '../../src/model/install-config/networks.ts';
import { EVERY_RELEASE, refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

export const badCidr: Rule = refusal({
  id: 'install-config/bad-cidr',
  summary: 'A network has host bits set, or is all zeros.',
  why: "The installer wants the network's own address, not that of a host in it.",
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Write the first address of the network.',
  releases: EVERY_RELEASE,
  examples: inNetworking('machineNetwork: [{cidr: 10.0.0.1/16}]', 'machineNetwork: [{cidr: 10.0.0.0/16}]'),
  check(config, { expects }) {
    for (const cidr of [
      ...networksOf(config).map((entry) => entry.cidr),
      config.networking.ovnKubernetesConfig.ipv4.internalJoinSubnet,
    ]) {
      const network = parseCidr(cidr.value);
      if (network?.address === 0n)
        expects(cidr, false, 'have an address that is not all zeros', {
          help: 'Write the range that the cluster is to use.',
        });
      else if (network && network.address !== network.first)
        expects(cidr, false, 'have no host bits set', {
          help: `Write ${formatCidr(network)}.`,
          fix: {
            title: 'Clear the host bits',
            certain: false,
            edit: { op: 'set', path: cidr.path, value: formatCidr(network) },
          },
        });
    }
  },
});
