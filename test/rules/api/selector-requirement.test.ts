import { testRule } from '../../support/rule-tester.ts';

await testRule('api/selector-requirement', {
  example: [
    'error api/selector-requirement manifest.yaml:4:41 spec.podSelector.matchExpressions[0].values is missing, but the operator In needs at least one.',
  ],
});
