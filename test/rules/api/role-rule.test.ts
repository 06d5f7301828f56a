import { testRule } from '../../support/rule-tester.ts';

await testRule('api/role-rule', {
  example: ['error api/role-rule manifest.yaml:4:9 rules[0].apiGroups is missing, but a rule for resources needs it.'],
  invalid: [
    [
      `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: harbour:reader}
rules: [{verbs: [get], nonResourceURLs: [sample]}]
`,
      'error api/role-rule manifest.yaml:4:24 rules[0].nonResourceURLs cannot be set in a Role.',
    ],
    [
      `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: harbour:monitor}
rules: [{nonResourceURLs: [/metrics], verbs: [get], apiGroups: [""]}]
`,
      'error api/role-rule manifest.yaml:4:10 rules[0].nonResourceURLs cannot be set in a rule for resources.',
    ],
  ],
});
