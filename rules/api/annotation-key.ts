import { API_SERVER } from '../../src/rule-api/effects.ts';
import { inAnyCase, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { contrast, withMetadata } from './support/examples.ts';
import { onAllMetadata } from './support/metadata.ts';

const KEY = inAnyCase(QUALIFIED_NAME);

export const annotationKey = defineRule(API_SERVER, {
  id: 'api/annotation-key',
  summary: 'An annotation has a key that annotations cannot have.',
  why: 'The key is written like that of a label, except that its domain may have capitals.',
  source: 'kubernetes/apimachinery pkg/api/validation/objectmeta.go',
  help: 'Change the key.',
  examples: () =>
    contrast(
      (key) => withMetadata(`name: demo, annotations: {${key}: web}`),
      'example.com/owner/team',
      'example.com/team',
    ),
  check: [
    ...onAllMetadata((metadata) => {
      for (const annotation of metadata.get('annotations').entries) annotation.key.must(KEY);
    }),
  ],
});
