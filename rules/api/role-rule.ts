import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, on, pick } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const roleRule = defineRule(API_SERVER, {
  id: 'api/role-rule',
  summary: 'A rule of a role applies to nothing, or to both resources and URLs.',
  why: 'A rule names apiGroups and resources, with "" for the core group, or else nonResourceURLs, which only a ClusterRole can have.',
  source: validationOf('rbac'),
  help: 'Give the rule apiGroups and resources, and put URLs in a rule of their own in a ClusterRole.',
  examples: () =>
    contrast(
      (groups) =>
        manifest('rbac.authorization.k8s.io/v1', 'Role', `rules: [{${groups}resources: [pods], verbs: [get]}]`),
      '',
      'apiGroups: [""], ',
    ),
  check: on('rbac.PolicyRule', (rule) => {
    const urls = rule.get('nonResourceURLs');
    if (!urls.isSet)
      for (const field of pick(rule, 'apiGroups', 'resources')) field.need('a rule for resources needs it');
    else if (rule.kind === 'Role') urls.forbid('in a Role');
    else if (pick(rule, 'apiGroups', 'resources', 'resourceNames').some(({ isSet }) => isSet))
      urls.forbid('in a rule for resources');
  }),
});
