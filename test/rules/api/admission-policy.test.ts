import { testRule } from '../../support/rule-tester.ts';

await testRule('api/admission-policy', {
  example: [
    'error api/admission-policy manifest.yaml:4:52 spec.validationActions[1] is "Warn", but Deny is there too.',
  ],
});
