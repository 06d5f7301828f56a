import { document, patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/missing-key', {
  example: ['error talos-config/missing-key patch.yaml:1:1 Layer2VIPConfig.link is missing.'],
  invalid: [
    [
      patched(document('ExtensionServiceConfig', 'name: agent')),
      'error talos-config/missing-key patch.yaml:1:1 ExtensionServiceConfig has neither configFiles nor environment.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: ExtensionServiceConfig
name: ups
configFiles: [{}]
`,
      'error talos-config/missing-key manifest.yaml:7:15 ExtensionServiceConfig.configFiles[0].content is missing.',
      'error talos-config/missing-key manifest.yaml:7:15 ExtensionServiceConfig.configFiles[0].mountPath is missing.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: VLANConfig
name: eth0.5
vlanID: 0
parent: eth0
`,
      'error talos-config/missing-key manifest.yaml:7:9 VLANConfig.vlanID is empty.',
    ],
  ],
});
