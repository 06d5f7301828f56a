import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/unknown-field', {
  example: [
    'warning schema/unknown-field manifest.yaml:8:5 spec.containers[0].imagePulPolicy is not a field of a Pod. Did you mean imagePullPolicy?',
  ],
});
