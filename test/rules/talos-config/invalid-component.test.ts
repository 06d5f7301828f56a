import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-component', {
  example: [
    'error talos-config/invalid-component patch.yaml:1:35 machine.kubelet.extraConfig.port is set by Talos, and cannot be overridden.',
  ],
  invalid: [
    [
      patched(
        'cluster: {apiServer: {extraArgs: {authorization-mode: RBAC}, authorizationConfig: [{type: RBAC, name: rbac}]}}',
      ),
      'error talos-config/invalid-component patch.yaml:1:55 cluster.apiServer.extraArgs.authorization-mode cannot be used together with authorizationConfig.',
    ],
    [
      `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  apiServer: {authorizationConfig: [{}]}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-component manifest.yaml:6:37 cluster.apiServer.authorizationConfig[0].name is missing.',
      'error talos-config/invalid-component manifest.yaml:6:37 cluster.apiServer.authorizationConfig[0].type is missing, but must be Node, RBAC or Webhook.',
    ],
    [
      `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
  apiServer: {resources: {requests: {v: "2"}}}
`,
      'error talos-config/invalid-component manifest.yaml:7:38 cluster.apiServer.resources.requests.v is neither cpu nor memory.',
    ],
  ],
});
