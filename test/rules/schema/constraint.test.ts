import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/constraint', {
  example: [
    'error schema/constraint manifest.yaml:8:34 spec.containers[0].resources.limits.memory is "256MB", but must be a quantity such as 500m, 1.5 or 256Mi.',
  ],
});
