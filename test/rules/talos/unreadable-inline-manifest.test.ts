import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/unreadable-inline-manifest', {
  example: ['error talos/unreadable-inline-manifest patch.yaml:1:53 This inline manifest has no kind.'],
  invalid: [
    [
      patched("cluster: {inlineManifests: [{name: shop, contents: 'kind: [Namespace'}]}"),
      'error talos/unreadable-inline-manifest patch.yaml:1:69 A bracket or brace is never closed.',
    ],
  ],
});
