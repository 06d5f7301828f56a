import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-bond', {
  example: [
    'error talos-config/invalid-bond patch.yaml:1:91 machine.network.interfaces[0].bond.lacpRate is not available in mode active-backup.',
  ],
  invalid: [
    [
      patched(
        'machine: {network: {interfaces: [{interface: bond0, bond: {mode: active-backup, interfaces: [eth0], arpIPTarget: [192.0.2.1]}}]}}',
      ),
      'error talos-config/invalid-bond patch.yaml:1:114 machine.network.interfaces[0].bond.arpIPTarget is not supported.',
    ],
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `machine: {network: {interfaces: [{interface: bond0, bond: {mode: -1}}]}}
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/invalid-bond patch.yaml:1:66 machine.network.interfaces[0].bond.mode is "-1", but must be balance-rr, active-backup, balance-xor, broadcast, 802.3ad, balance-tlb or balance-alb.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  network: {interfaces: [{interface: bond0, bond: {updelay: 200}}]}
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-bond manifest.yaml:4:61 machine.network.interfaces[0].bond.updelay needs miimon.',
    ],
  ],
});
