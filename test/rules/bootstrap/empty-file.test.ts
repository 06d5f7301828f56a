import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/empty-file', {
  example: ['error bootstrap/empty-file manifests/demo.yaml:1:1 This file holds no object.'],
});
