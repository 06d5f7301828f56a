import { testRule } from '../../support/rule-tester.ts';

await testRule('api/annotation-key', {
  example: [
    'error api/annotation-key manifest.yaml:3:38 A key of metadata.annotations is "example.com/owner/team", but must have at most one "/".',
  ],
});
