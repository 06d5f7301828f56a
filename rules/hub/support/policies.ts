// The objects of a hub's governance, and how they name each other.
import type { Cluster, Effect, Field, Resource } from '../../../src/rule-api/index.ts';
import { groupBy, memoize } from '../../../src/rule-api/values.ts';
import { objectKey, resourcesOf } from '../../../src/rule-api/views.ts';
import { POLICY, POLICY_GROUP } from '../../../src/rule-api/wrappers.ts';

export const POLICY_SET = `PolicySet.${POLICY_GROUP}`;
export const PLACEMENT_BINDING = `PlacementBinding.${POLICY_GROUP}`;
export const PLACEMENT = 'Placement.cluster.open-cluster-management.io';
export const CLUSTER_SET_BINDING = 'ManagedClusterSetBinding.cluster.open-cluster-management.io';

export const PLACEMENT_GROUPS: Readonly<Record<string, string>> = {
  Placement: 'cluster.open-cluster-management.io',
  PlacementRule: 'apps.open-cluster-management.io',
};

export const PROPAGATOR = 'stolostron/governance-policy-propagator';
export const TEMPLATE_SYNC =
  'open-cluster-management-io/governance-policy-framework-addon controllers/templatesync/template_sync.go';

export const WEBHOOK_REFUSES: Effect = { outcome: 'refused', consequence: "the hub's webhook refuses it." };

export const GENERATOR_STOPS: Effect = {
  outcome: 'refused',
  consequence: 'the generator stops, so the kustomization yields no policy at all.',
};

export const REACHES_NO_CLUSTER: Effect = {
  outcome: 'silent',
  consequence: 'the hub takes it, and hands the policy to no cluster.',
};

export const SELECTS_NO_CLUSTER: Effect = {
  outcome: 'silent',
  consequence: 'the Placement selects no cluster, so what is bound to it goes nowhere.',
};

export const NEVER_COMPLIANT: Effect = {
  outcome: 'stall',
  consequence: 'the policy is not applied on any cluster, and never becomes compliant.',
};

export interface Target {
  groupKind: string;
  namespace: string | undefined;
  name: string | undefined;
}

export interface Reference extends Target {
  /** Where the name is written. */
  field: Field;
}

const byKey = memoize((cluster: Cluster) => groupBy(cluster.resources, objectKey));

export const find = (cluster: Cluster, target: Target): Resource | undefined =>
  byKey(cluster).get(objectKey(target))?.[0];

export const templatesOf = (policy: Resource): Field[] =>
  policy.get('spec.policy-templates').items.map((template) => template.get('objectDefinition'));

const referenceAt = (field: Field, groupKind: string, namespace: string | undefined): Reference => ({
  field,
  groupKind,
  namespace,
  name: field.text,
});

const boundAt = (holder: Field, { namespace }: Resource): Reference =>
  referenceAt(holder.get('name'), `${holder.get('kind').text}.${holder.get('apiGroup').text}`, namespace);

export const placementOf = (binding: Resource): Reference => boundAt(binding.get('placementRef'), binding);

export const subjectsOf = (binding: Resource): Reference[] =>
  binding.get('subjects').items.map((subject) => boundAt(subject, binding));

export const membersOf = (set: Resource): Reference[] =>
  set.get('spec.policies').items.map((name) => referenceAt(name, POLICY, set.namespace));

/** The policies that a reference stands for: itself, or the members of a set. */
export function policiesAt(cluster: Cluster, reference: Reference): Resource[] {
  const target = find(cluster, reference);
  if (target?.groupKind === POLICY_SET) return membersOf(target).flatMap((member) => find(cluster, member) ?? []);
  return target?.groupKind === POLICY ? [target] : [];
}

/** None where it waits for a template of a policy, which is known only on the managed cluster. */
export function dependencyAt(dependency: Field, policy: Resource): Reference[] {
  const groupKind = `${dependency.get('kind').text}.${dependency.get('apiVersion').text.split('/')[0]}`;
  if (groupKind !== POLICY && groupKind !== POLICY_SET) return [];
  const [field, namespace] = [dependency.get('name'), dependency.get('namespace').text];
  const dot = field.text.indexOf('.');
  // The propagator takes a name with a dot for NAMESPACE.NAME.
  if (groupKind === POLICY && !namespace && dot > 0)
    return [{ field, groupKind, namespace: field.text.slice(0, dot), name: field.text.slice(dot + 1) }];
  return [referenceAt(field, groupKind, namespace || policy.namespace)];
}

const dependenciesOf = (policy: Resource): Reference[] =>
  [
    ...policy.get('spec.dependencies').items,
    ...policy.get('spec.policy-templates').items.flatMap((template) => template.get('extraDependencies').items),
  ].flatMap((dependency) => dependencyAt(dependency, policy));

export const referencesIn = (cluster: Cluster): Reference[] => [
  ...resourcesOf(cluster, PLACEMENT_BINDING).flatMap((binding) => [placementOf(binding), ...subjectsOf(binding)]),
  ...resourcesOf(cluster, POLICY_SET).flatMap(membersOf),
  ...resourcesOf(cluster, POLICY).flatMap(dependenciesOf),
];
