import { agentHost, configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-host', {
  example: [
    'error agent/bad-host agent-config.yaml:4:77 hosts[0].role is "control-plane", but it must be "master", "worker" or "arbiter".',
  ],
  invalid: [
    [
      configOn('none', { agent: `hosts: [${agentHost('rootDeviceHints: {deviceName: sda, wwnWithExtension: x}')}]` }),
      'error agent/bad-host agent-config.yaml:4:101 hosts[0].rootDeviceHints.deviceName is "sda", but it must lie directly in /dev/ or /dev/disk/by-path/.',
      'error agent/bad-host agent-config.yaml:4:106 hosts[0].rootDeviceHints.wwnWithExtension is set, but the agent does not support WWN extensions.',
    ],
    [
      configOn('none', { agent: `hosts: [${agentHost()}, ${agentHost()}]` }),
      'error agent/bad-host agent-config.yaml:4:113 hosts[1].interfaces[0].macAddress repeats hosts[0].interfaces[0].macAddress.',
    ],
    [
      {
        files: {
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
hosts: [{interfaces: [{macAddress: -1}]}]
`,
        },
      },
      'error agent/bad-host agent-config.yaml:3:36 hosts[0].interfaces[0].macAddress is "-1", but it must be a unicast MAC address, such as 52:54:00:aa:bb:01.',
    ],
  ],
});
