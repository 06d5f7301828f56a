import { checkEach, type Field, pluck, repeatsAmong, whereKnown } from '../../../src/rule-api/index.ts';

const KEY_KINDS = ['static', 'nodeID', 'kms', 'tpm'];
const LAST_PCR = 23;

/** The keys of a volume, in the main document or in one of its own. */
export function checkEncryptionKeys(encryption: Field): void {
  const keys = encryption.get('keys');
  keys.need();
  whereKnown(() =>
    checkEach(
      repeatsAmong(pluck(keys.knownItems, 'slot'), (field) => field.number),
      ([slot, given]) => slot.refuse(`is ${slot.number}, which another key has taken`, { given }),
    ),
  );
  checkEach(keys.knownItems, (key) => {
    if (whereKnown(() => !KEY_KINDS.some((kind) => key.get(kind).exists)))
      key.refuse('has none of static, nodeID, kms and tpm', { help: 'Name the kind of key, as in nodeID: {}.' });
    checkEach(key.get('tpm.options.pcrs').knownItems, (pcr) => {
      if (pcr.number < 0 || pcr.number > LAST_PCR) pcr.refuse(`must be from 0 to ${LAST_PCR}`);
    });
  });
}
