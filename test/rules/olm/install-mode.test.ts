import { testRule } from '../../support/rule-tester.ts';

await testRule('olm/install-mode', {
  example: [
    'error olm/install-mode manifest.yaml:9:1 This OperatorGroup needs the install mode AllNamespaces, which ClusterServiceVersion demo/demo.v1 does not support.',
  ],
});
