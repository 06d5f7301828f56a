import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { oneOf } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, on } from '../../src/rule-api/index.ts';
import { claim, contrast } from './support/examples.ts';
import { POSITIVE_QUANTITY } from './support/resources.ts';

function checkSize(size: Field<string>): void {
  size.need('the size has no default');
  size.must(POSITIVE_QUANTITY);
}

export const storageSize = defineRule(API_SERVER, {
  id: 'api/storage-size',
  summary: 'A claim or volume has no size.',
  why: 'A claim requests storage above zero, and the capacity of a PersistentVolume is storage and nothing else.',
  source: validationOf('core'),
  help: 'Give a size such as 10Gi.',
  examples: () => contrast((size) => claim('', size), '0', '1Gi'),
  check: [
    on('core.PersistentVolumeClaimSpec', (spec) => checkSize(spec.get('resources.requests.storage'))),
    on('core.PersistentVolumeSpec', (spec) => {
      const others = spec.get('capacity').entries.filter(({ name }) => name !== 'storage');
      for (const other of others) other.key.must(oneOf('storage'));
      if (others.length === 0) checkSize(spec.get('capacity.storage'));
    }),
  ],
});
