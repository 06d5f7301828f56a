import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/role-binding', {
  example: [
    'error api/role-binding manifest.yaml:5:12 subjects[0].namespace is missing, but a ClusterRoleBinding has none to lend.',
  ],
  invalid: [
    [
      manifest('rbac.authorization.k8s.io/v1', 'ClusterRoleBinding', 'roleRef: {kind: Role, name: view}'),
      'error api/role-binding manifest.yaml:4:17 roleRef.kind is "Role", but a ClusterRoleBinding takes only a ClusterRole.',
    ],
    [
      `apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: readers}
roleRef: {kind: Role, name: harbour:reader}
subjects: [{apiGroup: 100%, kind: User, name: pilot@example.com}]
`,
      'error api/role-binding manifest.yaml:5:23 subjects[0].apiGroup is "100%", but must be "rbac.authorization.k8s.io".',
    ],
    [
      `apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: readers}
roleRef: {kind: Role, name: harbour:reader}
subjects: [{kind: ServiceAccount, name: 1.5%}]
`,
      'error api/role-binding manifest.yaml:5:41 subjects[0].name is "1.5%", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: monitors}
roleRef: {kind: ClusterRole, name: harbour:monitor}
subjects: [{kind: ServiceAccount, name: watch, namespace: harbour, apiGroup: sample}]
`,
      'error api/role-binding manifest.yaml:5:78 subjects[0].apiGroup cannot be set for a ServiceAccount.',
    ],
  ],
});
