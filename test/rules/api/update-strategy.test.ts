import { testRule } from '../../support/rule-tester.ts';

await testRule('api/update-strategy', {
  example: [
    'error api/update-strategy manifest.yaml:9:30 spec.strategy.rollingUpdate cannot be set with the type Recreate.',
  ],
});
