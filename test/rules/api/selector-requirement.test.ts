import { podWith } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/selector-requirement', {
  example: [
    'error api/selector-requirement manifest.yaml:4:41 spec.podSelector.matchExpressions[0].values is missing, but the operator In needs at least one.',
  ],
  invalid: [
    [
      podWith(
        'affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: Gt, values: [a]}]}]}}}',
      ),
      'error api/selector-requirement manifest.yaml:6:144 spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].operator is "Gt", but must be "In" or "NotIn".',
    ],
    [
      `apiVersion: v1
kind: ResourceQuota
metadata: {name: compute}
spec:
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists, values: [harbour-high]}]}
`,
      'error api/selector-requirement manifest.yaml:5:83 spec.scopeSelector.matchExpressions[0].values cannot be set with the operator Exists.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: local-1}
spec:
  capacity: {storage: 100Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/disk-1}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: fd00::1, operator: In, values: [node-1]}]}]
`,
      'error api/selector-requirement manifest.yaml:10:53 spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].key is "fd00::1", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  containers: [{name: light, image: example.com/light:1}]
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution: [{weight: 10, preference: {matchFields: [{}]}}]
`,
      'error api/selector-requirement manifest.yaml:8:97 spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchFields[0].values must have exactly one entry in matchFields.',
      'error schema/required manifest.yaml:8:97 spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchFields[0].key is missing, but a Pod needs it.',
      'error schema/required manifest.yaml:8:97 spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].preference.matchFields[0].operator is missing, but a Pod needs it.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  containers: [{name: light, image: example.com/light:1}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: NotIn, values: [null]}]}]
`,
      'error api/selector-requirement manifest.yaml:9:91 spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].values[0] is "", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  containers: [{name: light, image: example.com/light:1}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: system-x, operator: NotIn, values: [node-1]}]}]}
`,
      'error api/selector-requirement manifest.yaml:8:97 spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchFields[0].key is "system-x", but must be "metadata.name".',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  containers: [{name: light, image: example.com/light:1}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: example.com/depth, operator: Gt, values: [..]}]}]
`,
      'error api/selector-requirement manifest.yaml:9:97 spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms[0].matchExpressions[0].values[0] is "..", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
  ],
});
