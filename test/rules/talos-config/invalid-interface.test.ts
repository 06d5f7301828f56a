import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-interface', {
  example: [
    'error talos-config/invalid-interface patch.yaml:1:34 machine.network.interfaces[0] has neither interface nor deviceSelector.',
  ],
  invalid: [
    [
      patched(
        'machine: {network: {interfaces: [{interface: br0, bridge: {interfaces: [eth0]}}, {interface: br1, bridge: {interfaces: [eth0]}}, {interface: eth0, dhcp: true}]}}',
      ),
      'error talos-config/invalid-interface patch.yaml:1:121 machine.network.interfaces[1].bridge.interfaces[0] is "eth0", which belongs to "br0" already.',
      'error talos-config/invalid-interface patch.yaml:1:154 machine.network.interfaces[2].dhcp is set on a member of a bond or bridge.',
    ],
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `machine: {network: {interfaces: [{deviceSelector: {}}]}}
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/invalid-interface patch.yaml:1:51 machine.network.interfaces[0].deviceSelector is empty.',
    ],
  ],
});
