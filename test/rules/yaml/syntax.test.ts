import { testRule } from '../../support/rule-tester.ts';

await testRule('yaml/syntax', {
  example: ['error yaml/syntax manifest.yaml:5:13 This does not fit the lines above it.'],
});
