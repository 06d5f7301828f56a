import { namespaced } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const restriction = (spec) => namespaced('authorization', 'RoleBindingRestriction', spec);

await testRule('openshift/binding-restriction', {
  example: ['error openshift/binding-restriction manifest.yaml:4:8 spec.grouprestriction needs groups or labels.'],
  invalid: [
    [
      restriction(''),
      'error openshift/binding-restriction manifest.yaml:4:1 spec needs userrestriction, grouprestriction or serviceaccountrestriction.',
    ],
    [
      restriction(
        'userrestriction: {users: [a]}, grouprestriction: {labels: [{matchExpressions: [{key: a, operator: In}]}]}',
      ),
      'error openshift/binding-restriction manifest.yaml:4:39 spec.grouprestriction cannot be set together with userrestriction.',
      'error api/selector-requirement manifest.yaml:4:87 spec.grouprestriction.labels[0].matchExpressions[0].values is missing, but the operator In needs at least one.',
    ],
  ],
  valid: [restriction('userrestriction: null, serviceaccountrestriction: {namespaces: [ci]}')],
});
