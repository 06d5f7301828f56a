import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-unit', {
  example: [
    'error machine-config/invalid-unit manifest.yaml:9:16 The name "demo" does not end in a unit type, such as .service.',
  ],
});
