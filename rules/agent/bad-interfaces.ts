import { inAgentConfig, staticIp } from '../../src/rule-api/examples.ts';
import { isUnicastMac } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, pluck, relatedTo, repeatsAmong } from '../../src/rule-api/index.ts';
import { agentHosts, INSTALLER, onAgentConfig } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const COLONS_ONLY: ReleaseRange = { from: '4.18' };

const SIX_PAIRS = /^[\da-f]{2}(?::[\da-f]{2}){5}$/i;

const hostWith = (mac: string): string =>
  `hosts: [{interfaces: [{name: eno1, macAddress: '${mac}'}], ${staticIp('10.0.0.10')}}]`;

export const badInterfaces = defineRule(INSTALLER, {
  id: 'agent/bad-interfaces',
  summary: 'A host with a networkConfig has two interfaces of one name, or a MAC address without colons.',
  why: 'The interfaces map the names in the NMState to the cards. Without a networkConfig, neither is checked.',
  source: 'openshift/installer pkg/asset/agent/manifests/staticnetworkconfig/generator.go',
  help: 'Give each interface its own name, and write its address as 52:54:00:00:00:01.',
  examples: () => inAgentConfig(hostWith('52-54-00-00-00-01'), hostWith('52:54:00:00:00:01')),
  check: [
    onAgentConfig(({ hosts }) =>
      checkEach(hosts.items, ({ fields: { interfaces, networkConfig } }) => {
        if (!networkConfig.exists) return;
        for (const [name, first] of repeatsAmong(pluck(interfaces.items, 'name')))
          name.refuse(
            name.isSet ? `repeats ${first.label}` : 'is missing, and so is that of another interface',
            relatedTo(first, 'The other interface.'),
          );
      }),
    ),
    onAgentConfig((_agent, cluster) =>
      checkEach(isIn(cluster.release, COLONS_ONLY) ? agentHosts(cluster) : [], ({ macs, networkConfig }) => {
        // What is no MAC address at all is another fault.
        for (const mac of networkConfig.exists ? macs.filter(({ text }) => isUnicastMac(text)) : [])
          mac.expect((text) => SIX_PAIRS.test(text), 'be six pairs of digits with colons between');
      }),
    ),
  ],
});
