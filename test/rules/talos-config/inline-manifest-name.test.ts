import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/inline-manifest-name', {
  example: ['error talos-config/inline-manifest-name patch.yaml:1:47 cluster.inlineManifests[1].name repeats "a".'],
  invalid: [
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `cluster: {inlineManifests: [{}]}
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/inline-manifest-name patch.yaml:1:29 cluster.inlineManifests[0].name is missing, but must be a name that is not blank.',
    ],
  ],
});
