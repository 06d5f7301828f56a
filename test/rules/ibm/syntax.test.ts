import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/syntax', {
  example: ['error ibm/syntax main.tf:3:3 The file stops being valid HCL here.'],
});
