import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/rendezvous-unreachable', {
  example: [
    'warning agent/rendezvous-unreachable agent-config.yaml:3:15 rendezvousIP is "10.0.0.10", which is not in the machine network "192.0.2.0/24".',
  ],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {none: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {replicas: 1}
compute: [{name: worker, replicas: 0}]
`,
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
rendezvousIP: 10.0.0.10
hosts:
- interfaces: [{macAddress: "52:54:00:00:00:01"}]
  networkConfig: {interfaces: [{ipv4: {address: [{}]}}]}
`,
        },
      },
      'warning agent/rendezvous-unreachable agent-config.yaml:3:15 rendezvousIP is "10.0.0.10", which is none of the hosts\' static addresses.',
    ],
  ],
});
