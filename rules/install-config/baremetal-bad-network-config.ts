import { isObject, valueAt } from '../../src/core/json.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { describeType } from '../../src/core/wording.ts';
import { inside, itemsInside } from '../../src/model/install-config/agent-config.ts';
import { bareMetalHosts, examinesHosts } from '../../src/model/install-config/baremetal.ts';
import { refusal } from './config-rule.ts';
import { bareMetalHost, inPlatform, threeHosts } from './examples.ts';

const MTU_IS_CHECKED: ReleaseRange = { from: '4.20' };

const withMtu = (mtu: string): string =>
  threeHosts(bareMetalHost(1, `networkConfig: {interfaces: [{name: eno1, mtu: ${mtu}}]}`));

export const baremetalBadNetworkConfig: Rule = refusal({
  id: 'install-config/baremetal-bad-network-config',
  summary: "A host's networkConfig is not a map, or an mtu in it is not a number.",
  why: 'It is an NMState document written in place, not a string that holds one.',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Remove the quotes, or the | after networkConfig.',
  platform: 'baremetal',
  examples: inPlatform('baremetal', withMtu('"9000"'), withMtu('9000')),
  check(config, { fault, expects }, cluster) {
    if (!examinesHosts(cluster)) return;
    for (const { networkConfig } of bareMetalHosts(config)) {
      if (networkConfig.value !== null && !isObject(networkConfig.value))
        fault(networkConfig, `is ${describeType(networkConfig.value)}, but it must be a map`);
      if (!isIn(cluster.release, MTU_IS_CHECKED)) continue;
      for (const link of itemsInside(networkConfig, 'interfaces')) {
        const mtu = valueAt(link.value, 'mtu');
        expects(inside(link, 'mtu'), mtu === undefined || typeof mtu === 'number', 'be an unquoted number');
      }
    }
  },
});
