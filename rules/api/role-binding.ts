import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { DNS_SUBDOMAIN, oneOf, optional } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const roleBinding = defineRule(API_SERVER, {
  id: 'api/role-binding',
  summary: 'A binding names a role or a subject that it cannot bind.',
  why: 'A ClusterRoleBinding takes only a ClusterRole, and needs the namespace of each ServiceAccount. A ServiceAccount has no apiGroup.',
  source: validationOf('rbac'),
  help: 'Correct the reference.',
  examples: () =>
    contrast(
      (more) =>
        manifest(
          'rbac.authorization.k8s.io/v1',
          'ClusterRoleBinding',
          `roleRef: {kind: ClusterRole, name: view}\nsubjects: [{kind: ServiceAccount, name: app${more}}]`,
        ),
      '',
      ', namespace: shop',
    ),
  check: [
    on('rbac.RoleRef', (role) => {
      if (role.kind === 'ClusterRoleBinding' && role.value?.kind === 'Role')
        role.get('kind').refuseValue('a ClusterRoleBinding takes only a ClusterRole');
    }),
    on('rbac.Subject', (subject) => {
      const kind = subject.value?.kind;
      if (kind === 'User' || kind === 'Group')
        subject.get('apiGroup').must(optional(oneOf('rbac.authorization.k8s.io')));
      if (kind !== 'ServiceAccount') return;
      subject.get('name').must(DNS_SUBDOMAIN);
      subject.get('apiGroup').forbid('for a ServiceAccount');
      if (subject.kind === 'ClusterRoleBinding') subject.get('namespace').need('a ClusterRoleBinding has none to lend');
    }),
  ],
});
