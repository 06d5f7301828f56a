import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-network-config', {
  example: [
    'warning agent/bad-network-config agent-config.yaml:4:161 hosts[0].networkConfig.interfaces[0].ipv4.address[0].prefix-length is 64, but it must lie between 0 and 32.',
  ],
  invalid: [
    [
      {
        files: {
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
hosts: [{interfaces: [{macAddress: "52:54:00:00:00:01"}], networkConfig: []}]
`,
        },
      },
      'warning agent/bad-network-config agent-config.yaml:3:59 hosts[0].networkConfig is a list, but it must be a map.',
    ],
    [
      {
        files: {
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
hosts: [{interfaces: [{macAddress: "52:54:00:00:00:01"}], networkConfig: {interfaces: [0]}}]
`,
        },
      },
      'warning agent/bad-network-config agent-config.yaml:3:88 hosts[0].networkConfig.interfaces[0].name is missing or empty, but an interface needs it.',
    ],
    [
      {
        files: {
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
hosts:
- interfaces: [{macAddress: "52:54:00:00:00:01"}]
  networkConfig: {interfaces: [{name: eno1, ipv4: {address: [{}]}}]}
`,
        },
      },
      'warning agent/bad-network-config agent-config.yaml:5:62 hosts[0].networkConfig.interfaces[0].ipv4.address[0].ip is missing, but it must be an IPv4 address, with no prefix.',
      'warning agent/bad-network-config agent-config.yaml:5:62 hosts[0].networkConfig.interfaces[0].ipv4.address[0].prefix-length is missing, but it must lie between 0 and 32.',
    ],
  ],
});
