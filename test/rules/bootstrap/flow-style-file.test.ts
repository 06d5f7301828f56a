import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/flow-style-file', {
  example: [
    'error bootstrap/flow-style-file manifests/demo.yaml:1:1 This file starts with {, so it is read as JSON, which it is not.',
  ],
});
