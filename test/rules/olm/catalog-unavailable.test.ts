import { testRule } from '../../support/rule-tester.ts';

await testRule('olm/catalog-unavailable', {
  example: [
    'warning olm/catalog-unavailable manifest.yaml:14:68 The default catalog redhat-operators is not there: the OperatorHub manifest turns it off.',
  ],
});
