import { testRule } from '../../support/rule-tester.ts';

await testRule('api/storage-class', {
  example: ['error api/storage-class manifest.yaml:5:14 A key of parameters is "", but must not be empty.'],
});
