import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-bad-replicas', {
  example: [
    'error install-config/agent-bad-replicas install-config.yaml:6:26 controlPlane.replicas is 7, but it must be 1, 2, 3, 4 or 5 for the agent-based installer.',
  ],
  invalid: [
    [
      configOn('none', {
        agent: '',
        top: 'controlPlane: {replicas: 2}\narbiter: {name: arbiter, replicas: 2}',
        release: '4.22',
      }),
      'error install-config/agent-bad-replicas install-config.yaml:7:36 arbiter.replicas is 2, but it must be 1 for the agent-based installer.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {none: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
featureSet: TechPreviewNoUpgrade
controlPlane:
  replicas: 2
  fencing:
    credentials:
    - {hostName: a, address: redfish+https://a, username: admin, password: example}
    - {hostName: b, address: redfish+https://b, username: admin, password: example}
`,
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
rendezvousIP: 10.0.0.10
`,
        },
      },
      'error install-config/agent-bad-replicas install-config.yaml:8:13 controlPlane.replicas is 2, but it must be another, since the agent-based installer needs an arbiter for two nodes.',
    ],
  ],
});
