import { testRule } from '../../support/rule-tester.ts';

await testRule('api/port-syntax', {
  example: [
    'error api/port-syntax manifest.yaml:5:34 spec.ports[0].targetPort is "8080", but must have a letter in it, or else be a number without quotes.',
  ],
});
