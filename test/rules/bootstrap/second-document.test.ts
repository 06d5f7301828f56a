import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/second-document', {
  example: [
    'error bootstrap/second-document manifests/demo.yaml:6:7 Bootstrap creates only the first document of a file, so it never creates Namespace blog.',
  ],
});
