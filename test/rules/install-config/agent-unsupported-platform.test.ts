import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-unsupported-platform', {
  example: [
    'error install-config/agent-unsupported-platform install-config.yaml:4:12 platform.aws is not a platform of the agent-based installer in OpenShift 4.21.',
  ],
  invalid: [
    [
      configOn('external', { agent: '', own: 'platformName: oci' }),
      'error install-config/agent-unsupported-platform install-config.yaml:4:12 platform.external.cloudControllerManager is missing, but it must be External on oci.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {external: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {architecture: s390x}
`,
          'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
rendezvousIP: 10.0.0.10
`,
        },
      },
      'error install-config/agent-unsupported-platform install-config.yaml:6:30 controlPlane.architecture is "s390x", which the agent-based installer has only on platform none.',
    ],
  ],
});
