import type { Rule } from '../../src/core/rule.ts';
import { contrast, withMetadata } from './support/examples.ts';
import { inAnyCase, QUALIFIED_NAME } from './support/formats.ts';
import { onAllMetadata } from './support/metadata.ts';
import { refusal } from './support/refusal.ts';

const KEY = inAnyCase(QUALIFIED_NAME);

export const annotationKey: Rule = refusal({
  id: 'api/annotation-key',
  summary: 'An annotation has a key that annotations cannot have.',
  why: 'The key is written like that of a label, except that its domain may have capitals.',
  source: 'kubernetes/apimachinery pkg/api/validation/objectmeta.go',
  help: 'Change the key.',
  examples: contrast(
    (key) => withMetadata(`name: demo, annotations: {${key}: web}`),
    'example.com/owner/team',
    'example.com/team',
  ),
  checks: [
    ...onAllMetadata((metadata) => {
      for (const annotation of metadata.get('annotations').entries()) annotation.key().must(KEY);
    }),
  ],
});
