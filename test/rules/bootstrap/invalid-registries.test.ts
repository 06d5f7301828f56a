import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/invalid-registries', {
  example: [
    'error bootstrap/invalid-registries openshift/digests.yaml:5:101 This entry forbids contact with "example.com/a", but another entry for that source allows it.',
  ],
});
