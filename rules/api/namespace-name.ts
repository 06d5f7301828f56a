import type { Rule } from '../../src/core/rule.ts';
import { contrast, withMetadata } from './support/examples.ts';
import { DNS_LABEL, optional } from './support/formats.ts';
import { onEmbeddedMetadata, onMetadata } from './support/metadata.ts';
import { refusal } from './support/refusal.ts';

export const namespaceName: Rule = refusal({
  id: 'api/namespace-name',
  summary: 'An object is put in a namespace that cannot exist.',
  why: 'The name of a namespace is one DNS label. The server ignores the namespace of a cluster-wide object.',
  source: 'kubernetes/apimachinery pkg/api/validation/objectmeta.go',
  help: 'Name a namespace that exists.',
  examples: contrast(withMetadata, 'name: demo, namespace: Web_Shop', 'name: demo, namespace: web-shop'),
  checks: [
    onEmbeddedMetadata((metadata) => metadata.get('namespace').must(optional(DNS_LABEL))),
    onMetadata((metadata) => {
      if (metadata.scope.owner.schema?.namespaced) metadata.get('namespace').must(optional(DNS_LABEL));
    }),
  ],
});
