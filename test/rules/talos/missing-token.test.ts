import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/missing-token', {
  example: ['warning talos/missing-token patch.yaml:1:18 machine.token is missing.'],
  invalid: [
    [
      `machine: {type: controlplane, token: made-up, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  ca: {}
  discovery: {enabled: true}
`,
      'warning talos/missing-token manifest.yaml:2:1 cluster.token is missing.',
    ],
  ],
});
