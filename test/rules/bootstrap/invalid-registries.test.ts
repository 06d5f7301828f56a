import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/invalid-registries', {
  example: [
    'error bootstrap/invalid-registries openshift/digests.yaml:5:101 This entry forbids contact with "example.com/a", but another entry for that source allows it.',
  ],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
          'openshift/extra-0.yaml': `apiVersion: config.openshift.io/v1
kind: Image
metadata: {name: cluster}
spec: {registrySources: {insecureRegistries: ["*.example.com:5000"]}}
`,
        },
      },
      'error bootstrap/invalid-registries openshift/extra-0.yaml:4:47 "*.example.com:5000" is neither a registry nor a wildcard for a domain.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
          'openshift/extra-0.yaml': `apiVersion: operator.openshift.io/v1alpha1
kind: ImageContentSourcePolicy
metadata: {name: demo}
spec: {repositoryDigestMirrors: [{source: example.com/a:1}]}
`,
        },
      },
      'error bootstrap/invalid-registries openshift/extra-0.yaml:4:43 "example.com/a:1" is not the name of a registry or a repository.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
          'openshift/extra-0.yaml': `apiVersion: config.openshift.io/v1
kind: ImageDigestMirrorSet
metadata: {name: demo}
spec:
  imageDigestMirrors: [{source: example.com/a, mirrors: [example.com/a], mirrorSourcePolicy: NeverContactSource}]
`,
        },
      },
      'error bootstrap/invalid-registries openshift/extra-0.yaml:5:94 This entry forbids contact with "example.com/a", which is also one of its mirrors.',
    ],
  ],
});
