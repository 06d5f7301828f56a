import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/partly-checked', {
  example: [
    'note talos/partly-checked patch.yaml:1:1 This Talos patch was checked without a config, so only for keys, types and single settings.',
  ],
  invalid: [
    [
      `version: v1alpha1
machine: {token: example}
cluster: {}
---
apiVersion: v1alpha1
kind: KubeNodeConfig
`,
      'note talos/partly-checked manifest.yaml:1:1 This config is for Talos 1.14, whose keys and validation are not known here.',
    ],
  ],
});
