import type { Field } from '../../src/sources/talos/config/field.ts';
import { repeatsAmong, type Verdicts } from './verdicts.ts';

const KEY_KINDS = ['static', 'nodeID', 'kms', 'tpm'];
const LAST_PCR = 23;

/** The keys of a volume, in the main document or in one of its own. */
export function checkEncryptionKeys(encryption: Field, { refuse, demand }: Verdicts): void {
  const keys = encryption.at('keys');
  demand(keys);
  for (const [slot, given] of repeatsAmong(
    keys.items.map((key) => key.at('slot')),
    (field) => field.number,
  ))
    refuse(slot, `is ${slot.number}, which another key has taken`, { given });
  for (const key of keys.items) {
    if (!KEY_KINDS.some((kind) => key.at(kind).exists))
      refuse(key, 'has none of static, nodeID, kms and tpm', { help: 'Name the kind of key, as in nodeID: {}.' });
    for (const pcr of key.at('tpm.options.pcrs').items)
      if (pcr.number < 0 || pcr.number > LAST_PCR) refuse(pcr, `must be from 0 to ${LAST_PCR}`);
  }
}
