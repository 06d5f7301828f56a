import { atTopLevel } from '../../src/rule-api/examples.ts';
import { ADDRESS_BITS, parseCidr } from '../../src/rule-api/formats.ts';
import { checkEach, counted, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, replicasOf, usesOvn } from '../../src/rule-api/install-config.ts';

/** A node's subnet has at least 128 addresses. */
const FEWEST_HOST_BITS = 7;

const withHostPrefix = (length: number): string =>
  `networking: {clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: ${length}}]}`;

export const badClusterNetwork = defineRule(INSTALLER, {
  id: 'agent/bad-cluster-network',
  summary: "A cluster network's node subnets are too small or too few for the agent-based installer.",
  why: 'It holds every network to the limits of OVN-Kubernetes, whatever the plugin. So hostPrefix cannot be left out.',
  source: 'openshift/installer pkg/asset/agent/manifests/agentclusterinstall.go',
  releases: { from: '4.20' },
  help: 'Use a network such as 10.128.0.0/14, with hostPrefix: 23.',
  examples: () => atTopLevel(withHostPrefix(26), withHostPrefix(25), 'none', { agent: '' }),
  check: onInstallConfig((config, { agentConfig }) => {
    if (!agentConfig) return;
    checkEach(config.networking.get('clusterNetwork').items, ({ fields: { cidr, hostPrefix } }) => {
      const network = parseCidr(cidr.text);
      if (!network) return;
      const longest = ADDRESS_BITS[network.family] - FEWEST_HOST_BITS;
      hostPrefix.expect(() => hostPrefix.number <= longest, `be at most ${longest} for the agent-based installer`);
      const { master, worker } = replicasOf(config);
      // Validation has refused any other prefix that is shorter than the network's own.
      if (hostPrefix.number < network.prefix && (usesOvn(config) || hostPrefix.number !== 0)) return;
      hostPrefix.expect(
        () => 2 ** (hostPrefix.number - network.prefix) >= master + worker,
        `divide the /${network.prefix} into a subnet for each of ${counted(master + worker, 'host')}`,
      );
    });
  }),
});
