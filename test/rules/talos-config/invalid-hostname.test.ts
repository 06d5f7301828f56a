import { document, patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-hostname', {
  example: [
    'error talos-config/invalid-hostname patch.yaml:3:11 HostnameConfig.hostname cannot be set while auto is stable.',
  ],
  invalid: [
    [
      patched(document('HostnameConfig', `hostname: ${'a'.repeat(64)}`)),
      'error talos-config/invalid-hostname patch.yaml:3:11 HostnameConfig.hostname is "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", but must be at most 253 characters, with 1 to 63 before the first dot.',
    ],
    [
      patched(document('HostnameConfig', 'auto: talos-addr')),
      'error talos-config/invalid-hostname patch.yaml:3:7 HostnameConfig.auto is "talos-addr", but must be stable or off.',
    ],
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `apiVersion: v1alpha1
kind: HostnameConfig
`,
        },
        options: { talos: '1.12', talosPatch: ['patch.yaml'] },
      },
      'error talos-config/invalid-hostname patch.yaml:1:1 HostnameConfig.hostname is missing, and auto is off.',
    ],
  ],
});
