import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/refused-runtime-setting', {
  example: [
    'error machine-config/refused-runtime-setting manifest.yaml:6:38 logLevel is "warning", which the Machine Config Operator refuses.',
  ],
});
