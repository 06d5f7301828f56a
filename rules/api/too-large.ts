import { API_SERVER } from '../../src/rule-api/effects.ts';
import { defineRule, type Field, on } from '../../src/rule-api/index.ts';
import { sum } from '../../src/rule-api/values.ts';
import { contrast, withMetadata } from './support/examples.ts';
import { onAllMetadata } from './support/metadata.ts';

const KIB = 1024;

const copiesOfText = (count: number): string =>
  Array.from({ length: count }, (_, index) => `, a${index}: *text`).join('');

const bytesOf = (texts: readonly (string | undefined)[], encoding?: 'base64'): number =>
  sum(texts.map((text = '') => Buffer.byteLength(encoding ? text.replace(/[\r\n]/g, '') : text, encoding)));

function limit(field: Field<unknown>, bytes: number, mostKib: number): void {
  if (bytes > mostKib * KIB) field.refuse(`comes to ${bytes} bytes, but can have at most ${mostKib * KIB}`);
}

export const tooLarge = defineRule(API_SERVER, {
  id: 'api/too-large',
  summary: 'An object holds more data than the server stores.',
  why: 'Annotations may come to 256 KiB, and the values of a ConfigMap or Secret to 1 MiB.',
  source: 'kubernetes/apimachinery pkg/api/validation/objectmeta.go; kubernetes/kubernetes pkg/apis/core/validation',
  help: 'Split the data over several objects, or keep it in a volume or an image.',
  examples: () =>
    contrast(
      (size) =>
        withMetadata(
          `name: demo, annotations: {a: &text ${'x'.repeat(Number(size))}${copiesOfText(Number(size) > 1 ? 256 : 1)}}`,
        ),
      '1024',
      '1',
    ),
  check: [
    ...onAllMetadata((metadata) => {
      const annotations = metadata.get('annotations');
      if (annotations.value) limit(annotations, bytesOf(Object.entries(annotations.value).flat()), 256);
    }),
    on('core.ConfigMap', (map) => {
      const { data = {}, binaryData = {} } = map.value ?? {};
      limit(map, bytesOf(Object.values(data)) + bytesOf(Object.values(binaryData), 'base64'), KIB);
    }),
    on('core.Secret', (secret) => {
      const { data = {}, stringData = {} } = secret.value ?? {};
      const kept = Object.keys(data).filter((key) => !Object.hasOwn(stringData, key));
      limit(
        secret,
        bytesOf(Object.values(stringData)) +
          bytesOf(
            kept.map((key) => data[key]),
            'base64',
          ),
        KIB,
      );
    }),
  ],
});
