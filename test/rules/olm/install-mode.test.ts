import { testRule } from '../../support/rule-tester.ts';

await testRule('olm/install-mode', {
  example: [
    'error olm/install-mode manifest.yaml:9:1 This OperatorGroup needs the install mode AllNamespaces, which ClusterServiceVersion demo/demo.v1 does not support.',
  ],
  invalid: [
    [
      `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: demo.v1, namespace: openshift-operators}
spec: {displayName: a, install: {strategy: deployment}}
`,
      "error olm/install-mode manifest.yaml:4:1 The release's global-operators group needs the install mode AllNamespaces, which ClusterServiceVersion openshift-operators/demo.v1 does not support.",
    ],
  ],
});
