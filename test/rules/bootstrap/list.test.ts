import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/list', {
  example: ['error bootstrap/list manifests/demo.yaml:2:7 Bootstrap cannot create a List.'],
});
