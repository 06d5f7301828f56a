import { testRule } from '../../support/rule-tester.ts';

await testRule('api/resource-version-set', {
  example: [
    'error api/resource-version-set manifest.yaml:3:41 metadata.resourceVersion is "4711", but a new object cannot have one.',
  ],
});
