import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-address', {
  example: [
    'error talos-config/invalid-address patch.yaml:1:45 machine.kubelet.nodeIP.validSubnets[0] is "192.0.2/24", but must be an address or subnet, perhaps after "!".',
  ],
  invalid: [
    [
      patched(
        'machine: {network: {interfaces: [{interface: eth0, routes: [{metric: 1}]}]}}\ncluster: {etcd: {subnet: nodes}}',
      ),
      'error talos-config/invalid-address patch.yaml:1:61 machine.network.interfaces[0].routes[0] has neither a network nor a gateway.',
      'error talos-config/missing-authority patch.yaml:2:11 cluster.etcd.ca is missing.',
      'error talos-config/invalid-address patch.yaml:2:26 cluster.etcd.subnet is "nodes", but must be an address or subnet, perhaps after "!".',
    ],
    [
      {
        files: {
          'cp.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
          'patch-1.yaml': `machine: {network: {interfaces: [{interface: eth0, routes: [{network: 1400}]}]}}
`,
        },
        options: { talosPatch: ['patch-1.yaml'] },
      },
      'error talos-config/invalid-address patch-1.yaml:1:71 machine.network.interfaces[0].routes[0].network is "1400", but must be a subnet such as 192.0.2.0/24.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network: {interfaces: [{interface: eth9, cidr: nonsense}]}
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-address manifest.yaml:4:50 machine.network.interfaces[0].cidr is "nonsense", but must be an IP address, with or without a prefix length.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network: {interfaces: [{interface: eth0, addresses: [0]}]}
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-address manifest.yaml:4:56 machine.network.interfaces[0].addresses[0] is "0", but must be an IP address, with or without a prefix length.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network: {interfaces: [{interface: eth0, vip: {}}]}
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-address manifest.yaml:4:44 machine.network.interfaces[0].vip.ip is missing, but must be an IP address with no prefix length.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network: {interfaces: [{interface: eth0, routes: [{network: 0.0.0.0/0, source: 0}]}]}
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-address manifest.yaml:4:82 machine.network.interfaces[0].routes[0].source is "0", but must be an IP address with no prefix length.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network: {kubespan: {enabled: true, filters: {excludeAdvertisedNetworks: [""]}}}
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-address manifest.yaml:4:77 machine.network.kubespan.filters.excludeAdvertisedNetworks[0] is empty, but must be a subnet such as 192.0.2.0/24.',
    ],
  ],
});
