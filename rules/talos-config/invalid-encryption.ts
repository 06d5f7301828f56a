import { checkEach, defineRule, pluck } from '../../src/rule-api/index.ts';
import { onValidation, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';
import { checkEncryptionKeys } from './support/encryption-keys.ts';

export const invalidEncryption = defineRule({
  id: 'talos-config/invalid-encryption',
  severity: 'error',
  summary: 'An encrypted volume lacks a provider or usable keys.',
  why: 'Each key needs a slot of its own and a kind. A key that leaves slot out is in slot 0.',
  source: 'siderolabs/talos pkg/machinery/config/types/block/encryption.go',
  effect: TALOS_REFUSES,
  help: 'Use provider luks2, and give each key its own slot.',
  examples: () =>
    patchedWith(
      (value) =>
        `machine: {systemDiskEncryption: {state: {provider: luks2, keys: [{nodeID: {}}, {slot: ${value}, tpm: {}}]}}}`,
      '0',
      '1',
    ),
  check: onValidation((config) => {
    checkEach(config.machine.get('systemDiskEncryption').entries, (encryption) => checkEncryptionKeys(encryption));
    checkEach(config.documents('VolumeConfig', 'UserVolumeConfig', 'RawVolumeConfig', 'SwapVolumeConfig'), (volume) => {
      const encryption = volume.get('encryption');
      if (encryption.get('provider').text !== 'luks2' && !encryption.get('keys').isSet) return;
      encryption.get('provider').expect((provider) => provider === 'luks2', 'be luks2');
      checkEncryptionKeys(encryption);
    });
    const stateVolumes = config.documents('VolumeConfig').filter((one) => one.get('name').text === 'STATE');
    checkEach(stateVolumes, (volume) => {
      checkEach(pluck(volume.get('encryption.keys').knownItems, 'lockToState'), (lock) => {
        if (lock.isTrue) lock.refuse('is not allowed for STATE itself', { help: 'Remove it.' });
      });
    });
  }),
});
