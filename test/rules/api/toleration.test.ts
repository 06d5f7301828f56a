import { testRule } from '../../support/rule-tester.ts';

await testRule('api/toleration', {
  example: [
    'error api/toleration manifest.yaml:6:59 spec.tolerations[0].value cannot be set with the operator Exists.',
  ],
});
