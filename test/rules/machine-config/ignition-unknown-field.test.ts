import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/ignition-unknown-field', {
  example: ['warning machine-config/ignition-unknown-field manifest.yaml:9:38 Ignition has no field "inline" here.'],
});
