import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/invalid-taint', {
  example: [
    'error ibm/invalid-taint main.tf:6:14 The taint\'s effect is "PreferNoScheduling", which the provider does not know.',
  ],
});
