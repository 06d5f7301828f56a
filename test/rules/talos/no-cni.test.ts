import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/no-cni', {
  example: [
    'note talos/no-cni patch.yaml:1:33 cluster.network.cni.name is none, and the config has no manifest that could bring one.',
  ],
  invalid: [
    [
      `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  network: {cni: {name: custom}}
  discovery: {enabled: true}
`,
      'warning talos/no-cni manifest.yaml:6:25 cluster.network.cni.name is custom, with no urls.',
    ],
  ],
});
