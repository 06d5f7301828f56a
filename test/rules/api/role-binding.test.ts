import { testRule } from '../../support/rule-tester.ts';

await testRule('api/role-binding', {
  example: [
    'error api/role-binding manifest.yaml:5:12 subjects[0].namespace is missing, but a ClusterRoleBinding has none to lend.',
  ],
});
