import { testRule } from '../../support/rule-tester.ts';

await testRule('yaml/repeated-key', {
  example: ['warning yaml/repeated-key manifest.yaml:5:1 data is written twice.'],
});
