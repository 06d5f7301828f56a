import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-encryption', {
  helpers: ['encryption-keys.ts'],
  example: [
    'error talos-config/invalid-encryption patch.yaml:1:87 machine.systemDiskEncryption.state.keys[1].slot is 0, which another key has taken.',
  ],
  invalid: [
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `machine: {systemDiskEncryption: {state: {keys: [{}]}}}
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/invalid-encryption patch.yaml:1:49 machine.systemDiskEncryption.state.keys[0] has none of static, nodeID, kms and tpm.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: VolumeConfig
name: STATE
encryption: {provider: luks2}
`,
      'error talos-config/invalid-encryption manifest.yaml:7:1 VolumeConfig.encryption.keys is missing.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: VolumeConfig
name: STATE
encryption: {keys: [{tpm: {}}]}
`,
      'error talos-config/invalid-encryption manifest.yaml:7:1 VolumeConfig.encryption.provider is missing, but must be luks2.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: VolumeConfig
name: STATE
encryption: {provider: luks2, keys: [{tpm: {}, lockToState: true}]}
`,
      'error talos-config/invalid-encryption manifest.yaml:7:61 VolumeConfig.encryption.keys[0].lockToState is not allowed for STATE itself.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: VolumeConfig
name: STATE
encryption: {provider: luks2, keys: [{tpm: {options: {pcrs: [-1]}}}]}
`,
      'error talos-config/invalid-encryption manifest.yaml:7:62 VolumeConfig.encryption.keys[0].tpm.options.pcrs[0] must be from 0 to 23.',
    ],
  ],
});
