import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-setting', {
  example: [
    'error talos-config/invalid-setting patch.yaml:1:17 machine.type is "master", but must be controlplane, worker, init or join.',
  ],
  invalid: [
    [patched('persist: false'), 'error talos-config/invalid-setting patch.yaml:1:10 persist cannot be false.'],
    [
      `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  network: {dnsDomain: -1}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-setting manifest.yaml:6:24 cluster.network.dnsDomain is "-1", but must be a DNS name.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  install: {disk: /dev/sda}
  features: {nodeAddressSortAlgorithm: 0}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-setting manifest.yaml:5:40 machine.features.nodeAddressSortAlgorithm is "0", but must be v1 or v2.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  install: {disk: /dev/sda}
  features: {kubernetesTalosAPIAccess: {enabled: true, allowedRoles: [0]}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-setting manifest.yaml:5:71 machine.features.kubernetesTalosAPIAccess.allowedRoles[0] is "0", but must be os:admin, os:operator, os:reader, os:etcd:backup or os:impersonator.',
    ],
  ],
});
