import { testRule } from '../../support/rule-tester.ts';

await testRule('olm/package-install-mode', {
  example: [
    'warning olm/package-install-mode manifest.yaml:4:8 "metallb-operator" does not support the install mode OwnNamespace, which this OperatorGroup needs.',
  ],
});
