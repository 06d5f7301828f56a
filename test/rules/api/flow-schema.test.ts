import { testRule } from '../../support/rule-tester.ts';

await testRule('api/flow-schema', {
  example: [
    'error api/flow-schema manifest.yaml:4:129 spec.rules[0].resourceRules[0].namespaces is missing, but a rule without clusterScope needs them.',
  ],
});
