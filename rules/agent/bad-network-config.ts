import { ADDRESS_BITS, parseIp } from '../../src/core/go/network.ts';
import { isObject } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { describeType } from '../../src/core/wording.ts';
import { agentHosts, inside, itemsInside, staticAddresses } from '../../src/model/install-config/agent-config.ts';
import { agentHost, inAgentConfig, staticIp } from '../install-config/examples.ts';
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
