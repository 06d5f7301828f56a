import { inNetworking } from '../../src/rule-api/examples.ts';
import { formatCidr, parseCidr } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, networksOf, onInstallConfig } from '../../src/rule-api/install-config.ts';
import { KNOWN_RELEASES } from '../../src/rule-api/values.ts';

export const badCidr = defineRule(INSTALLER, {
  id: 'install-config/bad-cidr',
  summary: 'A network has host bits set, or is all zeros.',
  why: "The installer wants the network's own address, not that of a host in it.",
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Write the first address of the network.',
  releases: KNOWN_RELEASES,
  examples: () => inNetworking('machineNetwork: [{cidr: 10.0.0.1/16}]', 'machineNetwork: [{cidr: 10.0.0.0/16}]'),
  check: onInstallConfig((config) => {
    const join = config.networking.get('ovnKubernetesConfig.ipv4.internalJoinSubnet');
    checkEach([...networksOf(config).map(({ cidr }) => cidr), join], (cidr) => {
      const network = parseCidr(cidr.text);
      if (network?.address === 0n)
        cidr.refuseValue('it must have an address that is not all zeros', {
          help: 'Write the range that the cluster is to use.',
        });
      else if (network && network.address !== network.first)
        cidr.refuseValue('it must have no host bits set', {
          help: `Write ${formatCidr(network)}.`,
          fix: {
            title: 'Clear the host bits',
            certain: false,
            edit: { op: 'set', path: cidr.path, value: formatCidr(network) },
          },
        });
    });
  }),
});
