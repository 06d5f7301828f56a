// What the roles and bindings among the files let a service account do.

import { groupBy } from '../../core/collections.ts';
import { type Json, listAt, stringAt, stringsAt } from '../../core/json.ts';
import { memoize, memoizeByValue } from '../../core/memoize.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { resourcesOf } from '../resources.ts';
import type { PodTemplate } from './pods.ts';

const RBAC = 'rbac.authorization.k8s.io';
const EVERYTHING = { apiGroups: ['*'], resources: ['*'], verbs: ['*'] };

export interface Grants {
  /** The account's user name and its groups. */
  identities: readonly string[];
  policyRules: readonly Json[];
  /** The names of bound roles that the files do not define. */
  otherRoles: readonly string[];
}

export const accountNameOf = ({ spec }: PodTemplate): string =>
  spec.serviceAccountName || spec.serviceAccount || 'default';

/** The service accounts that the files create, as `namespace/name`. */
export const ownAccounts = memoize(
  (cluster: Cluster) =>
    new Set(resourcesOf(cluster, 'ServiceAccount').map(({ namespace: where, name }) => `${where}/${name}`)),
);

export const listsOrStar = (rule: Json, field: string, value: string): boolean =>
  stringsAt(rule, field).some((item) => item === value || item === '*');

export const allows = (rule: Json, verb: string, resource: string): boolean =>
  listsOrStar(rule, 'verbs', verb) && listsOrStar(rule, 'resources', resource);

function identityOf(subject: Json, binding: Resource): string {
  const name = stringAt(subject, 'name') ?? '';
  if (stringAt(subject, 'kind') !== 'ServiceAccount') return name;
  return `system:serviceaccount:${stringAt(subject, 'namespace') ?? binding.namespace ?? ''}:${name}`;
}

const ofKinds = (cluster: Cluster, kinds: readonly string[]): Resource[] =>
  kinds.flatMap((kind) =>
    [RBAC, 'authorization.openshift.io'].flatMap((group) => resourcesOf(cluster, `${kind}.${group}`)),
  );

const bindingsByIdentity = memoize((cluster: Cluster) =>
  groupBy(
    ofKinds(cluster, ['RoleBinding', 'ClusterRoleBinding']).flatMap((binding) =>
      listAt(binding.value, 'subjects').map((subject) => ({ binding, identity: identityOf(subject, binding) })),
    ),
    ({ identity }) => identity,
  ),
);

const rolesByName = memoize((cluster: Cluster) =>
  groupBy(ofKinds(cluster, ['Role', 'ClusterRole']), ({ name }) => name),
);

/** A ClusterServiceVersion carries the permissions of its own service accounts. */
function ownPolicyRules(pod: PodTemplate): Json[] {
  return ['permissions', 'clusterPermissions']
    .flatMap((list) => listAt(pod.owner.value, 'spec', 'install', 'spec', list))
    .filter((permission) => stringAt(permission, 'serviceAccountName') === accountNameOf(pod))
    .flatMap((permission) => listAt(permission, 'rules'));
}

function boundTo(cluster: Cluster, namespace: string, account: string): Grants {
  const identities = [
    ...[namespace, ''].map((written) => `system:serviceaccount:${written}:${account}`),
    `system:serviceaccounts:${namespace}`,
    'system:serviceaccounts',
    'system:authenticated',
  ];
  const boundNames = identities
    .flatMap((identity) => bindingsByIdentity(cluster).get(identity) ?? [])
    .filter(({ binding }) => binding.kind === 'ClusterRoleBinding' || (binding.namespace ?? namespace) === namespace)
    .map(({ binding }) => stringAt(binding.value, 'roleRef', 'name') ?? '');
  const [roles, roleNames] = [rolesByName(cluster), [...new Set(boundNames)]];
  const policyRules = roleNames.flatMap((name): readonly Json[] =>
    name === 'cluster-admin' ? [EVERYTHING] : (roles.get(name) ?? []).flatMap(({ value }) => listAt(value, 'rules')),
  );
  return {
    identities,
    policyRules,
    otherRoles: roleNames.filter((name) => name !== 'cluster-admin' && !roles.has(name)),
  };
}

/** Many pods may share an account. */
const grantsByAccount = memoize((cluster: Cluster) =>
  memoizeByValue((namespace: string) => memoizeByValue((account: string) => boundTo(cluster, namespace, account))),
);

export function grantsOf(cluster: Cluster, pod: PodTemplate): Grants {
  const bound = grantsByAccount(cluster)(pod.owner.namespace ?? '')(accountNameOf(pod));
  const own = ownPolicyRules(pod);
  return own.length > 0 ? { ...bound, policyRules: [...bound.policyRules, ...own] } : bound;
}
