import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/only-at-install', {
  example: [
    'warning machine-config/only-at-install manifest.yaml:7:22 The operator cannot add this to the users of a running node.',
  ],
});
