import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { DATA_KEY } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, on } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import type { Labels } from '../../src/rule-api/views.ts';
import { contrast } from './support/examples.ts';

function checkKeys(...maps: Field<Labels>[]): void {
  for (const map of maps) for (const entry of map.entries) entry.key.must(DATA_KEY);
}

export const dataKey = defineRule(API_SERVER, {
  id: 'api/data-key',
  summary: 'A ConfigMap or Secret has a key that cannot be a file name.',
  why: 'Each key may become a file, so it has only letters, digits, "-", "_" and ".". A key cannot be in both data and binaryData.',
  source: validationOf('core'),
  help: 'Rename the key. To put a file in a folder, give its path under the items of the volume.',
  examples: () => contrast((key) => manifest('v1', 'ConfigMap', `data: {${key}: ""}`), 'conf/app.ini', 'app.ini'),
  check: [
    on('core.Secret', (secret) => checkKeys(secret.get('data'), secret.get('stringData'))),
    on('core.ConfigMap', (map) => {
      checkKeys(map.get('data'), map.get('binaryData'));
      for (const entry of map.get('binaryData').entries)
        if (own(map.value?.data, entry.name) !== undefined) entry.key.refuseValue('data has it too');
    }),
  ],
});
