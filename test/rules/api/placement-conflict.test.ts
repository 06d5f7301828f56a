import { podWith } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/placement-conflict', {
  example: [
    'error api/placement-conflict manifest.yaml:6:56 spec.topologySpreadConstraints[0].minDomains cannot be set with ScheduleAnyway.',
  ],
  invalid: [
    [
      podWith(
        'affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, matchLabelKeys: [a]}]}}',
      ),
      'error api/placement-conflict manifest.yaml:6:97 spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys cannot be set without a labelSelector.',
    ],
    [
      podWith(
        'affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, labelSelector: {}, matchLabelKeys: [a], mismatchLabelKeys: [a]}]}}',
      ),
      'error api/placement-conflict manifest.yaml:6:133 spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[0].matchLabelKeys[0] is "a", but that key is in mismatchLabelKeys too.',
    ],
    [
      {
        files: {
          'manifest.yaml': podWith(
            'topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {a: b}}, matchLabelKeys: [a]}]',
          ),
        },
        options: { release: '4.18' },
      },
      'error api/placement-conflict manifest.yaml:6:152 spec.topologySpreadConstraints[0].matchLabelKeys[0] is "a", but that key is in labelSelector too.',
    ],
    [
      podWith('nodeName: a\n  schedulingGates: [{name: wait}]'),
      'error api/placement-conflict manifest.yaml:6:13 spec.nodeName cannot be set together with schedulingGates.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy, labels: {track: canary}}
spec:
  containers: [{name: light, image: example.com/light:1}]
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {}
    matchLabelKeys: [track, track]
`,
      'error api/placement-conflict manifest.yaml:11:22 spec.topologySpreadConstraints[0].matchLabelKeys[0] is "track", but labelSelector or matchLabelKeys has that key already.',
      'error api/placement-conflict manifest.yaml:11:29 spec.topologySpreadConstraints[0].matchLabelKeys[1] is "track", but labelSelector or matchLabelKeys has that key already.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  containers: [{name: light, image: example.com/light:1}]
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    matchLabelKeys: [track]
`,
      'error api/placement-conflict manifest.yaml:10:5 spec.topologySpreadConstraints[0].matchLabelKeys cannot be set without a labelSelector.',
    ],
  ],
});
