import { inNetworking } from '../../src/rule-api/examples.ts';
import { parseCidr } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, usesOvn } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const SAME_FOR_IPV4: ReleaseRange = { from: '4.19' };

export const badHostPrefix = defineRule(INSTALLER, {
  id: 'install-config/bad-host-prefix',
  summary: "A cluster network's hostPrefix does not fit its CIDR.",
  why: 'Each node gets a subnet of this length out of the network. An entry that you write gets no default.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write hostPrefix: 23 for IPv4, or 64 for IPv6.',
  examples: () =>
    inNetworking('clusterNetwork: [{cidr: 10.128.0.0/14}]', 'clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}]'),
  check: onInstallConfig((config, { release }) => {
    const entries = config.networking.get('clusterNetwork').items;
    const firstIpv4 = entries
      .find(({ fields: { cidr } }) => parseCidr(cidr.text)?.family === 'IPv4')
      ?.get('hostPrefix');
    checkEach(entries, ({ fields: { cidr, hostPrefix } }) => {
      if (!usesOvn(config) && hostPrefix.number === 0) return;
      const { family, prefix = 0 } = parseCidr(cidr.text) ?? {};
      if (hostPrefix.number < prefix) hostPrefix.refuseValue(`it must be at least the network's own prefix, ${prefix}`);
      else if (family === 'IPv6') hostPrefix.expect(() => hostPrefix.number === 64, 'be 64 for IPv6');
      else if (family && isIn(release, SAME_FOR_IPV4))
        hostPrefix.expect(() => hostPrefix.number === firstIpv4?.number, 'equal that of the first IPv4 network');
    });
  }),
});
