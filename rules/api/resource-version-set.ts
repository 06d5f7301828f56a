import type { Rule } from '../rule.ts';
import { contrast, withMetadata } from './support/examples.ts';
import { onMetadata } from './support/metadata.ts';
import { refusal } from './support/refusal.ts';

export const resourceVersionSet: Rule = refusal({
  id: 'api/resource-version-set',
  summary: 'A new object carries the resourceVersion of the one that it was exported from.',
  why: 'The server creates nothing that has a resourceVersion, though a dry run lets it pass and kubectl strips it.',
  source: 'kubernetes/apiserver pkg/storage/etcd3/store.go',
  help: 'Remove resourceVersion, along with uid and creationTimestamp.',
  examples: contrast(withMetadata, 'name: demo, resourceVersion: "4711"', 'name: demo'),
  checks: [
    onMetadata((metadata) => {
      const version = metadata.get('resourceVersion');
      // The server passes over a version that is zero, or no 64-bit number.
      const text = version.value ?? '';
      if (/^\d{1,20}$/.test(text) && BigInt(text) > 0n && BigInt(text) < 2n ** 64n)
        version.refuseValue('a new object cannot have one');
    }),
  ],
});
