import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { describeNetwork, overlappingNetworks } from '../../src/model/install-config/networks.ts';
import { EVERY_RELEASE, refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';
import { relatedTo } from './judge.ts';

export const networksOverlap: Rule = refusal({
  id: 'install-config/networks-overlap',
  summary: 'Two of the machine, service and cluster networks overlap.',
  why: 'Each address has to belong to one network. The defaults count too: 10.0.0.0/16, 172.30.0.0/16 and 10.128.0.0/14.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Move one of the two to a free range.',
  releases: EVERY_RELEASE,
  examples: inNetworking('machineNetwork: [{cidr: 10.0.0.0/8}]', 'machineNetwork: [{cidr: 10.0.0.0/16}]'),
  check(config, { fault }) {
    for (const [outer, inner] of overlappingNetworks(config)) {
      const [blamed, other] = inner.cidr.origin === 'default' ? [outer, inner] : [inner, outer];
      fault(
        blamed.cidr,
        `is ${quote(blamed.cidr.value)}, which overlaps ${describeNetwork(other)}`,
        other.cidr.origin === 'default' ? {} : relatedTo(other.cidr, 'The other network.'),
      );
    }
  },
});
