import { agentHost, inAgentConfig, staticIp } from '../../src/rule-api/examples.ts';
import { ADDRESS_BITS, parseIp } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, describeType, needAll, whereKnown } from '../../src/rule-api/index.ts';
import { agentHosts, INSTALLER, onAgentConfig, staticAddresses } from '../../src/rule-api/install-config.ts';
import { isObject } from '../../src/rule-api/values.ts';

export const badNetworkConfig = defineRule(INSTALLER, {
  id: 'agent/bad-network-config',
  summary: "A host's NMState is not a map, or has a nameless interface or a malformed address.",
  why: 'The installer hands it to nmstatectl, which has to turn it into NetworkManager profiles.',
  source: 'openshift/installer pkg/asset/agent/manifests/nmstateconfig.go; nmstate/nmstate rust/src/lib/ip.rs',
  help: 'Name each interface, and write each address as {ip: 192.0.2.10, prefix-length: 24}.',
  severity: 'warning',
  examples: () =>
    inAgentConfig(`hosts: [${agentHost(staticIp('10.0.0.10', 64))}]`, `hosts: [${agentHost(staticIp('10.0.0.10'))}]`),
  check: onAgentConfig((_agent, cluster) => {
    checkEach(agentHosts(cluster), (host) => {
      const { networkConfig } = host;
      if (whereKnown(() => networkConfig.exists && networkConfig.value !== '' && !isObject(networkConfig.value)))
        networkConfig.refuse(`is ${describeType(networkConfig.value)}, but it must be a map`);
      whereKnown(() =>
        needAll(
          networkConfig.get('interfaces').items.map((link) => link.get('name')),
          'an interface needs it',
        ),
      );
      for (const { family, ip, prefixLength } of staticAddresses(host)) {
        ip.expect(() => parseIp(String(ip.value))?.family === family, `be an ${family} address, with no prefix`);
        prefixLength.expect(
          () => /^\d+$/.test(String(prefixLength.value)) && Number(prefixLength.value) <= ADDRESS_BITS[family],
          `lie between 0 and ${ADDRESS_BITS[family]}`,
        );
      }
    });
  }),
});
