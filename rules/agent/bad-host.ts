import { isUnicastMac, UNICAST_MAC } from '../../src/core/go/network.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { agentHosts } from '../../src/model/install-config/agent-config.ts';
import { isRootDevicePath, ROOT_DEVICE_PATH } from '../../src/model/install-config/baremetal.ts';
import { agentHost, inAgentConfig } from '../install-config/examples.ts';
import { agentRule } from './agent-rule.ts';

const ROLES: Readonly<Record<string, ReleaseRange>> = { master: {}, worker: {}, arbiter: { from: '4.19' } };

export const badHost: Rule = agentRule({
  id: 'agent/bad-host',
  summary: "A host's MAC address, role or root device is refused.",
  why: 'Hosts come from agent-config.yaml, or where it lists none, from the bare-metal hosts of install-config.yaml.',
  source: 'openshift/installer pkg/asset/agent/agentconfig/agenthosts.go',
  help: 'Correct the value.',
  examples: inAgentConfig(`hosts: [${agentHost('role: control-plane')}]`, `hosts: [${agentHost('role: master')}]`),
  check(_agent, { expects, distinct, oneOf, forbids }, cluster) {
    const hosts = agentHosts(cluster);
    const roles = Object.entries(ROLES)
      .filter(([, releases]) => isIn(cluster.release, releases))
      .map(([name]) => name);
    for (const { role, rootDeviceHints } of hosts) {
      const { deviceName, wwnWithExtension, wwnVendorExtension } = rootDeviceHints;
      oneOf(role, roles);
      if (deviceName.isSet) expects(deviceName, isRootDevicePath(deviceName.value), ROOT_DEVICE_PATH);
      forbids([wwnWithExtension, wwnVendorExtension], 'the agent does not support WWN extensions', {
        help: 'Use wwn.',
      });
    }
    const macs = hosts.flatMap((host) => host.macs);
    for (const mac of macs) expects(mac, isUnicastMac(mac.value), UNICAST_MAC);
    distinct(macs);
  },
});
