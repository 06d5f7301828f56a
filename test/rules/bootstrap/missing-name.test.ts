import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/missing-name', {
  example: [
    'error bootstrap/missing-name manifests/demo.yaml:3:26 Bootstrap needs a name, and generateName gives none.',
  ],
});
