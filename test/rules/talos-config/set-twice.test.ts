import { document, patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/set-twice', {
  example: [
    'error talos-config/set-twice patch.yaml:1:31 machine.network.hostname cannot be set, since the config has a HostnameConfig.',
  ],
  invalid: [
    [
      patched(
        `machine: {systemDiskEncryption: {state: {provider: luks2, keys: [{slot: 0, nodeID: {}}]}}}\n---\n${document('VolumeConfig', 'name: STATE\nencryption: {provider: luks2, keys: [{slot: 0, nodeID: {}}]}')}`,
      ),
      'error talos-config/set-twice patch.yaml:1:41 machine.systemDiskEncryption.state is also set in a VolumeConfig.',
    ],
  ],
});
