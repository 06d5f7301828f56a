import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/discouraged', {
  example: ['warning talos-config/discouraged patch.yaml:1:33 machine.install.extensions is deprecated.'],
  invalid: [
    [
      `machine: {token: example, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
      'warning talos-config/discouraged manifest.yaml:1:1 machine.type is missing, so this is a worker.',
      'error talos-config/missing-authority manifest.yaml:1:1 machine.ca is missing, and so is machine.acceptedCAs.',
    ],
    [
      {
        files: {
          'cp.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch-1.yaml': `machine: {network: {interfaces: [{cidr: 192.0.2.1/24}]}}
`,
          'patch-2.yaml': '',
        },
        options: { talosPatch: ['patch-1.yaml', 'patch-2.yaml'] },
      },
      'error talos-config/invalid-interface patch-1.yaml:1:34 machine.network.interfaces[0] has neither interface nor deviceSelector.',
      'warning talos-config/discouraged patch-1.yaml:1:41 machine.network.interfaces[0].cidr is deprecated.',
    ],
    [
      `machine: {type: worker, ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: BondConfig
name: bond0
links: [eth1]
bondMode: 802.3ad
`,
      'warning talos-config/discouraged manifest.yaml:8:11 BondConfig.bondMode is 802.3ad, with no miimon, updelay or downdelay.',
    ],
  ],
});
