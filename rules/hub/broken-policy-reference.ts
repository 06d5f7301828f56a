import { together } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  closest,
  defineRule,
  hasUnreadParts,
  onCluster,
  quote,
  type Resource,
} from '../../src/rule-api/index.ts';
import { along, differByAffix, isNear } from '../../src/rule-api/references.ts';
import { nameOf, objectKey, resourcesOf } from '../../src/rule-api/views.ts';
import { POLICY, POLICY_GENERATOR, policyGenerators } from '../../src/rule-api/wrappers.ts';
import { find, PLACEMENT, POLICY_SET, PROPAGATOR, type Reference, referencesIn } from './support/policies.ts';
import { placement, placementBinding } from './support/policy-examples.ts';

/** The kinds that are mistaken for each other. */
const FAMILIES = [
  [POLICY, POLICY_SET],
  [PLACEMENT, 'PlacementRule.apps.open-cluster-management.io'],
];

/** An object that nothing refers to, and that differs in just one of kind, namespace and name. */
function meantBy({ groupKind, namespace, name = '' }: Reference, unused: readonly Resource[]): Resource | undefined {
  const family = FAMILIES.find((kinds) => kinds.includes(groupKind)) ?? [];
  const kin = unused.filter((one) => family.includes(one.groupKind));
  const beside = kin.filter((one) => one.groupKind === groupKind && one.namespace === namespace);
  const slip = closest(
    name,
    beside.flatMap((one) => one.name ?? []),
  );
  const isElsewhere = (one: Resource): boolean =>
    one.groupKind === groupKind ? Boolean(namespace && one.namespace) : one.namespace === namespace;
  return kin.find((one) => one.name === name && isElsewhere(one)) ?? beside.find((one) => slip && one.name === slip);
}

/** A dependency may be on another generator's policy, so it takes a like name that nothing waits for. */
function checkGenerators(cluster: Cluster): void {
  const generators = policyGenerators(cluster, POLICY_GENERATOR);
  const names = generators.flatMap((generator) => along(generator.entry(), 'policies.*.name'));
  const known = new Set([...names.map(({ text }) => text), ...resourcesOf(cluster, POLICY).map(({ name }) => name)]);
  for (const generator of generators) {
    const [policies, namespace] = [generator.get('policies').items, generator.get('policyDefaults.namespace').text];
    const waits = policies.flatMap((policy) =>
      ['dependencies.*', 'extraDependencies.*', 'manifests.*.extraDependencies.*']
        .flatMap((place) => along(policy, place))
        .filter(
          (one) => ['', 'Policy'].includes(one.get('kind').text) && ['', namespace].includes(one.get('namespace').text),
        )
        .map((one) => ({ policy, name: one.get('name') })),
    );
    const awaited = new Set(waits.map(({ name }) => name.text));
    for (const { name } of waits.filter((one) => one.name.text && !known.has(one.name.text))) {
      const waiting = waits.filter((one) => one.name.text === name.text).map(({ policy }) => policy);
      const meant = policies
        .filter((policy) => !waiting.includes(policy))
        .map((policy) => policy.get('name'))
        .find(({ text }) => !awaited.has(text) && (isNear(text, name.text) || differByAffix(text, name.text)));
      if (meant)
        name.report(`The generator makes no Policy ${quote(name.text)}, only ${quote(meant.text)}.`, {
          related: [meant.related('Nothing waits for this one.')],
        });
    }
  }
}

export const brokenPolicyReference = defineRule({
  id: 'hub/broken-policy-reference',
  severity: 'warning',
  summary:
    'A PlacementBinding, a PolicySet or a dependency names an object that is not there, while one like it goes unused.',
  why: 'The hub looks by kind and name, in the namespace of the object that refers, and waits where it finds nothing. This is a warning because the object may be created by other means.',
  source: `${PROPAGATOR} controllers/common/common.go, controllers/propagator/replication.go`,
  effect: { outcome: 'silent', consequence: 'the policy reaches no cluster, or stays Pending for ever.' },
  help: 'Correct the reference, or move the object to the namespace in which it is sought.',
  examples: () => ({
    failing: together(placement('{}', 'everywhere'), placementBinding('everywere', 'audit')),
    passing: together(placement('{}', 'everywhere'), placementBinding('everywhere', 'audit')),
  }),
  check: [
    onCluster('policy-generator', checkGenerators),
    onCluster('*.policy.open-cluster-management.io', (cluster) => {
      if (hasUnreadParts(cluster)) return;
      const references = referencesIn(cluster).filter(({ name }) => name);
      const used = new Set(references.map(objectKey));
      const unused = cluster.resources.filter(
        (one) => FAMILIES.flat().includes(one.groupKind) && !used.has(objectKey(one)),
      );
      for (const reference of references.filter((one) => !find(cluster, one))) {
        const { field, groupKind, namespace, name } = reference;
        const meant = meantBy(reference, unused);
        if (!meant) continue;
        const where = namespace ? ` in the namespace ${quote(namespace)}` : '';
        field.report(`There is no ${groupKind.split('.')[0]} ${quote(name)}${where}, only ${nameOf(meant)}.`, {
          related: [meant.get('metadata.name').related('Nothing refers to this one.')],
        });
      }
    }),
  ],
});
