import { API_SERVER } from '../../src/rule-api/effects.ts';
import { DNS_LABEL, optional } from '../../src/rule-api/formats.ts';
import { defineRule, onMetadata } from '../../src/rule-api/index.ts';
import { contrast, withMetadata } from './support/examples.ts';

export const namespaceName = defineRule(API_SERVER, {
  id: 'api/namespace-name',
  summary: 'An object is put in a namespace that cannot exist.',
  why: 'The name of a namespace is one DNS label. The server ignores the namespace of a cluster-wide object.',
  source: 'kubernetes/apimachinery pkg/api/validation/objectmeta.go',
  help: 'Name a namespace that exists.',
  examples: () => contrast(withMetadata, 'name: demo, namespace: Web_Shop', 'name: demo, namespace: web-shop'),
  check: [
    onMetadata('embedded', (metadata) => metadata.get('namespace').must(optional(DNS_LABEL))),
    onMetadata('own', (metadata, { schema }) => {
      if (schema?.namespaced) metadata.get('namespace').must(optional(DNS_LABEL));
    }),
  ],
});
