// What Operator Lifecycle Manager has to work with: groups and catalogs, the release's own included.

import { groupBy } from '../../core/collections.ts';
import { listAt, objectAt, stringAt, stringsAt, valueAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { isIn, type ReleaseRange, titleOf } from '../../core/releases.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { hasCapability } from '../facts/capabilities.ts';
import { requirementsOf } from '../label-selectors.ts';
import { resourcesOf } from '../resources.ts';

export const GLOBAL_CATALOG_NAMESPACE = 'openshift-marketplace';

type OlmKind = 'Subscription' | 'OperatorGroup' | 'CatalogSource' | 'ClusterServiceVersion';

export const olmObjects = (cluster: Cluster, kind: OlmKind): readonly Resource[] =>
  resourcesOf(cluster, `${kind}.operators.coreos.com`);

/** By namespace. */
export const SHIPPED_GROUPS: ReadonlyMap<string | undefined, string> = new Map([
  ['openshift-operators', 'global-operators'],
  ['openshift-monitoring', 'openshift-cluster-monitoring'],
  ['openshift-operator-lifecycle-manager', 'olm-operators'],
]);

const byNamespace = (objects: readonly Resource[]): Map<string | undefined, Resource[]> =>
  groupBy(objects, ({ namespace }) => namespace);

export const operatorGroups = memoize((cluster: Cluster) => byNamespace(olmObjects(cluster, 'OperatorGroup')));

/** The install modes that a group needs. None where a selector picks the namespaces, since their number is unknown. */
export function modesNeeded(group: Resource | undefined, namespace: string): string[] {
  const targets = [...new Set(stringsAt(group?.value, 'spec', 'targetNamespaces'))];
  if (targets.length > 1) return targets.includes(namespace) ? ['MultiNamespace', 'OwnNamespace'] : ['MultiNamespace'];
  if (targets[0]) return [targets[0] === namespace ? 'OwnNamespace' : 'SingleNamespace'];
  const isUnclear =
    requirementsOf(objectAt(group?.value, 'spec', 'selector')).length > 0 || (group?.faults.length ?? 0) > 0;
  return isUnclear ? [] : ['AllNamespaces'];
}

/** The Subscriptions and ClusterServiceVersions, which need a group, by namespace. */
export const operators = memoize((cluster: Cluster) =>
  byNamespace([...olmObjects(cluster, 'Subscription'), ...olmObjects(cluster, 'ClusterServiceVersion')]),
);

const shippedVersions = memoize(
  (cluster: Cluster) =>
    new Set(olmObjects(cluster, 'ClusterServiceVersion').map(({ namespace, name }) => `${namespace}/${name}`)),
);

/** Without the Subscriptions whose operator is among the files, and which only bring its updates. */
export const installingSubscriptions = memoize((cluster: Cluster): Resource[] =>
  olmObjects(cluster, 'Subscription').filter(
    ({ namespace, value }) => !shippedVersions(cluster).has(`${namespace}/${stringAt(value, 'spec', 'startingCSV')}`),
  ),
);

const namespacesWithJobs = memoize((cluster: Cluster) =>
  byNamespace(['Job.batch', 'CronJob.batch'].flatMap((kind) => resourcesOf(cluster, kind))),
);

/** A Job beside the Subscription is taken to approve its install plan. */
export const awaitsApproval = (cluster: Cluster, { value, namespace }: Resource): boolean =>
  stringAt(value, 'spec', 'installPlanApproval') === 'Manual' && !namespacesWithJobs(cluster).has(namespace);

export const DEFAULT_CATALOGS: ReadonlyMap<string, ReleaseRange & { onOkd?: boolean }> = new Map([
  ['redhat-operators', {}],
  ['certified-operators', {}],
  ['community-operators', { onOkd: true }],
  ['redhat-marketplace', { to: '4.21' }],
]);

/** Why a default catalog is not there, as a clause; undefined where it is. */
export function whyCatalogIsOff(cluster: Cluster, name: string): string | undefined {
  const catalog = DEFAULT_CATALOGS.get(name) ?? {};
  if (!hasCapability(cluster, 'marketplace')) return 'the capability marketplace is off';
  if (!isIn(cluster.release, catalog)) return `${titleOf(cluster.release)} no longer has it`;
  const hub = resourcesOf(cluster, 'OperatorHub.config.openshift.io').at(-1)?.value;
  const entry = listAt(hub, 'spec', 'sources').findLast((source) => stringAt(source, 'name') === name);
  const disabled = entry ? valueAt(entry, 'disabled') : valueAt(hub, 'spec', 'disableAllDefaultSources');
  if (disabled === true) return 'the OperatorHub manifest turns it off';
  return !hub && cluster.release.distribution === 'okd' && !catalog.onOkd ? 'OKD does not enable it' : undefined;
}
