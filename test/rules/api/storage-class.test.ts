import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/storage-class', {
  example: ['error api/storage-class manifest.yaml:5:14 A key of parameters is "", but must not be empty.'],
  invalid: [
    [
      manifest('storage.k8s.io/v1', 'VolumeAttributesClass', "driverName: csi.example.com\nparameters: {'': a}"),
      'error api/storage-class manifest.yaml:5:14 A key of parameters is "", but must not be empty.',
    ],
    [
      `apiVersion: storage.k8s.io/v1
kind: VolumeAttributesClass
metadata: {name: gold}
driverName: csi.example.com
`,
      'error api/storage-class manifest.yaml:1:1 parameters needs at least one entry.',
    ],
    [
      `apiVersion: storage.k8s.io/v1
kind: VolumeAttributesClass
metadata: {name: gold}
driverName: csi.example.com-
parameters: {iops: "4000"}
`,
      'error api/storage-class manifest.yaml:4:13 driverName is "csi.example.com-", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: csi.example.com
allowedTopologies:
- {matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [north, south]}]}
- {matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [north, south]}]}
`,
      'error api/storage-class manifest.yaml:7:3 allowedTopologies[1] repeats the expressions of allowedTopologies[0].',
    ],
  ],
});
