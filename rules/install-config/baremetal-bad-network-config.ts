import { bareMetalHost, inPlatform, threeHosts } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, describeType, whereKnown } from '../../src/rule-api/index.ts';
import { bareMetalHosts, examinesHosts, INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';
import { isIn, isObject, type ReleaseRange, valueAt } from '../../src/rule-api/values.ts';

const MTU_IS_CHECKED: ReleaseRange = { from: '4.20' };

const withMtu = (mtu: string): string =>
  threeHosts(bareMetalHost(1, `networkConfig: {interfaces: [{name: eno1, mtu: ${mtu}}]}`));

export const baremetalBadNetworkConfig = defineRule(INSTALLER, {
  id: 'install-config/baremetal-bad-network-config',
  summary: "A host's networkConfig is not a map, or an mtu in it is not a number.",
  why: 'It is an NMState document written in place, not a string that holds one.',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Remove the quotes, or the | after networkConfig.',
  examples: () => inPlatform('baremetal', withMtu('"9000"'), withMtu('9000')),
  check: onPlatform('baremetal', (config, cluster) => {
    if (!examinesHosts(cluster)) return;
    checkEach(bareMetalHosts(config), ({ fields: { networkConfig } }) => {
      if (whereKnown(() => networkConfig.exists && !isObject(networkConfig.value)))
        networkConfig.refuse(`is ${describeType(networkConfig.value)}, but it must be a map`);
      if (!isIn(cluster.release, MTU_IS_CHECKED)) return;
      checkEach(networkConfig.get('interfaces').items, (link) => {
        const mtu = valueAt(link.value, 'mtu');
        link.get('mtu').expect(() => mtu === undefined || typeof mtu === 'number', 'be an unquoted number');
      });
    });
  }),
});
