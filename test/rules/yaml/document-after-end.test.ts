import { testRule } from '../../support/rule-tester.ts';

await testRule('yaml/document-after-end', {
  example: [
    'warning yaml/document-after-end manifest.yaml:7:7 ConfigMap default/b follows ..., which ends a document but does not start one.',
  ],
});
