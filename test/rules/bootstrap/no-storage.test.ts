import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/no-storage', {
  example: [
    'warning bootstrap/no-storage openshift/registry.yaml:4:47 The registry is Managed but names no storage, and this platform has none by default.',
  ],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {none: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
          'openshift/extra-0.yaml': `apiVersion: imageregistry.operator.openshift.io/v1
kind: Config
metadata: {name: cluster}
spec: {managementState: Managed, storage: {pvc: {}}}
`,
        },
      },
      'warning bootstrap/no-storage openshift/extra-0.yaml:4:44 The registry claims a volume, but neither this platform nor a manifest provides one.',
    ],
  ],
});
