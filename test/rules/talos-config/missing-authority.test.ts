import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/missing-authority', {
  example: ['error talos-config/missing-authority patch.yaml:1:15 machine.ca is missing.'],
  invalid: [
    [
      {
        files: {
          'controlplane.yaml': `machine: {token: example, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': '',
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/missing-authority controlplane.yaml:1:1 machine.ca is missing, and so is machine.acceptedCAs.',
    ],
    [
      `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
  etcd: {}
`,
      'error talos-config/missing-authority manifest.yaml:7:3 cluster.etcd.ca is missing.',
    ],
  ],
});
