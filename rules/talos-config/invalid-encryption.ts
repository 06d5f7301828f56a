import type { Rule } from '../../src/core/rule.ts';
import { checkEncryptionKeys } from './encryption-keys.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

export const invalidEncryption: Rule = {
  id: 'talos-config/invalid-encryption',
  severity: 'error',
  summary: 'An encrypted volume lacks a provider or usable keys.',
  why: 'Each key needs a slot of its own and a kind. A key that leaves slot out is in slot 0.',
  source: 'siderolabs/talos pkg/machinery/config/types/block/encryption.go',
  effect: TALOS_REFUSES,
  help: 'Use provider luks2, and give each key its own slot.',
  examples: patchedWith(
    (value) =>
      `machine: {systemDiskEncryption: {state: {provider: luks2, keys: [{nodeID: {}}, {slot: ${value}, tpm: {}}]}}}`,
    '0',
    '1',
  ),
  check: validating((config, verdicts) => {
    const { refuse, demand } = verdicts;
    for (const encryption of config.machine.at('systemDiskEncryption').entries)
      checkEncryptionKeys(encryption, verdicts);
    for (const volume of config.documents('VolumeConfig', 'UserVolumeConfig', 'RawVolumeConfig', 'SwapVolumeConfig')) {
      const encryption = volume.at('encryption');
      if (encryption.at('provider').text !== 'luks2' && !encryption.at('keys').isSet) continue;
      demand(encryption.at('provider'), (provider) => provider === 'luks2', 'luks2');
      checkEncryptionKeys(encryption, verdicts);
    }
    for (const volume of config.documents('VolumeConfig').filter((one) => one.at('name').text === 'STATE'))
      for (const lock of volume.at('encryption.keys').items.map((key) => key.at('lockToState')))
        if (lock.isTrue) refuse(lock, 'is not allowed for STATE itself', { help: 'Remove it.' });
  }),
};
