import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-node-metadata', {
  example: [
    'error talos-config/invalid-node-metadata patch.yaml:1:24 machine.nodeLabels["rack name"] has a key that must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
  ],
  invalid: [
    [
      patched('machine: {nodeAnnotations: {talos.dev/owned-labels: a}}'),
      'error talos-config/invalid-node-metadata patch.yaml:1:29 machine.nodeAnnotations["talos.dev/owned-labels"] is reserved for Talos.',
    ],
    [
      patched(`machine: {nodeAnnotations: {notes: ${'a'.repeat(2 ** 18)}}}`),
      'error talos-config/invalid-node-metadata patch.yaml:1:28 machine.nodeAnnotations is larger than 256 KiB.',
    ],
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `machine: {nodeLabels: {rack: -1}}
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/invalid-node-metadata patch.yaml:1:30 machine.nodeLabels.rack has a value that must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  install: {disk: /dev/sda}
  nodeTaints: {example.com/gpu: -1}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-node-metadata manifest.yaml:5:33 machine.nodeTaints["example.com/gpu"] is "-1", but must be NoSchedule, PreferNoSchedule or NoExecute, perhaps after a value and a colon.',
    ],
  ],
});
