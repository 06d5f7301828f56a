import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/not-an-object', {
  example: [
    'error schema/not-an-object manifest.yaml:1:1 This document has no apiVersion, so it is not a Kubernetes object.',
  ],
});
