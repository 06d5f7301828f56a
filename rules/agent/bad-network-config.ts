import { agentHosts, inside, itemsInside, staticAddresses } from '../../src/cluster/agent-config.ts';
import { isObject } from '../../src/input/json.ts';
import { ADDRESS_BITS, parseIp } from '../../src/install-config/addresses.ts';
import { describeType } from '../../src/support/wording.ts';
import { agentHost, inAgentConfig, staticIp } from '../install-config/examples.ts';
import type { Rule } from '../rule.ts';
import { agentRule } from './agent-rule.ts';

export const badNetworkConfig: Rule = agentRule({
  id: 'agent/bad-network-config',
  summary: "A host's NMState is not a map, or has a nameless interface or a malformed address.",
  why: 'The installer hands it to nmstatectl, which has to turn it into NetworkManager profiles.',
  source: 'openshift/installer pkg/asset/agent/manifests/nmstateconfig.go; nmstate/nmstate rust/src/lib/ip.rs',
  help: 'Name each interface, and write each address as {ip: 192.0.2.10, prefix-length: 24}.',
  severity: 'warning',
  examples: inAgentConfig(
    `hosts: [${agentHost(staticIp('10.0.0.10', 64))}]`,
    `hosts: [${agentHost(staticIp('10.0.0.10'))}]`,
  ),
  check(_agent, { fault, needs, expects }, cluster) {
    for (const host of agentHosts(cluster)) {
      const { networkConfig } = host;
      if (networkConfig.isSet && !isObject(networkConfig.value))
        fault(networkConfig, `is ${describeType(networkConfig.value)}, but it must be a map`);
      needs(
        itemsInside(networkConfig, 'interfaces').map((link) => inside(link, 'name')),
        'an interface needs it',
      );
      for (const { family, ip, prefixLength } of staticAddresses(host)) {
        expects(ip, parseIp(String(ip.value))?.family === family, `be an ${family} address, with no prefix`);
        expects(
          prefixLength,
          /^\d+$/.test(String(prefixLength.value)) && Number(prefixLength.value) <= ADDRESS_BITS[family],
          `lie between 0 and ${ADDRESS_BITS[family]}`,
        );
      }
    }
  },
});
