import { testRule } from '../../support/rule-tester.ts';

await testRule('api/owner-reference', {
  example: [
    'error api/owner-reference manifest.yaml:3:55 metadata.ownerReferences[0].apiVersion is "apps/", but must be a version, or a group and a version.',
  ],
});
