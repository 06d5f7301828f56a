import { groupBy } from '../../src/core/collections.ts';
import { stringAt } from '../../src/core/json.ts';
import { memoize } from '../../src/core/memoize.ts';
import type { Problem, Rule } from '../../src/core/rule.ts';
import { closest, quote } from '../../src/core/wording.ts';
import { type Cluster, hasUnreadParts, isInstall, type Resource } from '../../src/model/cluster.ts';
import { isForOpenShift } from '../../src/model/views/distribution.ts';
import {
  DEFAULT_CATALOGS,
  GLOBAL_CATALOG_NAMESPACE,
  installingSubscriptions,
  olmObjects,
  whyCatalogIsOff,
} from '../../src/model/views/olm.ts';
import { subscription } from '../bootstrap/examples.ts';
import { catalogSource, DEFAULTS_OFF, together } from './examples.ts';
import { neverInstalls } from './outcomes.ts';

type Fault = Omit<Problem, 'at'>;

const UPSTREAM_CATALOG = 'operatorhubio-catalog';
const SOURCE = ['spec', 'source'];
const SOURCE_NAMESPACE = ['spec', 'sourceNamespace'];

const ownCatalogs = memoize((cluster: Cluster) => groupBy(olmObjects(cluster, 'CatalogSource'), ({ name }) => name));

function outOfSight(at: Resource, namespace: string): Fault | undefined {
  // On other clusters, olm is the namespace that all can see.
  if (!at.namespace || [at.namespace, GLOBAL_CATALOG_NAMESPACE, 'olm'].includes(namespace)) return undefined;
  return {
    path: SOURCE_NAMESPACE,
    severity: 'warning',
    message: `A Subscription sees only the catalogs in its own namespace and in ${GLOBAL_CATALOG_NAMESPACE}, not those in ${quote(namespace)}.`,
    help: `Move the CatalogSource to ${GLOBAL_CATALOG_NAMESPACE}.`,
  };
}

function absent(cluster: Cluster, name: string, namespace: string): Fault | undefined {
  const isDefault = DEFAULT_CATALOGS.has(name);
  if (isDefault && namespace === GLOBAL_CATALOG_NAMESPACE) {
    const reason = whyCatalogIsOff(cluster, name);
    const severity = isInstall(cluster) ? 'error' : 'warning';
    return reason
      ? { path: SOURCE, severity, message: `The default catalog ${name} is not there: ${reason}.` }
      : undefined;
  }
  const severity = cluster.layout === 'generated' ? 'error' : 'warning';
  const home = ownCatalogs(cluster).get(name)?.[0]?.namespace ?? (isDefault ? GLOBAL_CATALOG_NAMESPACE : undefined);
  if (home) {
    const message = `The catalog ${quote(name)} is in ${quote(home)}, not in ${quote(namespace)}.`;
    return { path: SOURCE_NAMESPACE, severity, message, help: `Write ${quote(home)}.` };
  }
  if (name === UPSTREAM_CATALOG && namespace === 'olm' && isForOpenShift(cluster)) {
    const message = `${UPSTREAM_CATALOG} comes with OLM on plain Kubernetes, but not with OpenShift.`;
    return { path: SOURCE, severity, message, help: `Use community-operators in ${GLOBAL_CATALOG_NAMESPACE}.` };
  }
  const meant = [...DEFAULT_CATALOGS.keys()].find((known) => known === `${name}s` || known === name.toLowerCase());
  if (!meant && !isInstall(cluster)) return undefined;
  const near =
    meant ??
    closest(
      name,
      [...DEFAULT_CATALOGS.keys(), ...ownCatalogs(cluster).keys()].filter((each) => each !== undefined),
    );
  const message = `Neither the release nor a manifest creates the catalog ${quote(name)} in ${quote(namespace)}.`;
  return { path: SOURCE, severity, message, help: near && `Write ${quote(near)}, or add that CatalogSource.` };
}

const subscribedTo = (source: string): string =>
  together(DEFAULTS_OFF, catalogSource('mirror'), subscription('openshift-operators', `source: ${source}`));

export const catalogUnavailable: Rule = {
  id: 'olm/catalog-unavailable',
  severity: 'error',
  summary: 'A Subscription names a catalog that is absent, turned off or out of its sight.',
  why: 'The default catalogs go with the marketplace capability and with OperatorHub, and OKD has only community-operators. Where a catalog may come from elsewhere, this is a warning.',
  source:
    'operator-framework/operator-marketplace pkg/operatorhub; operator-lifecycle-manager pkg/controller/registry/resolver/step_resolver.go',
  effect: neverInstalls('targeted catalogsource'),
  help: 'Name a catalog that the cluster will have, or add its CatalogSource.',
  examples: { failing: subscribedTo('redhat-operators'), passing: subscribedTo('mirror') },
  check(cluster, report) {
    if (cluster.release.distribution === 'kubernetes' || hasUnreadParts(cluster)) return;
    for (const at of installingSubscriptions(cluster)) {
      const [name, namespace] = [stringAt(at.value, ...SOURCE), stringAt(at.value, ...SOURCE_NAMESPACE)];
      if (!name || !namespace) continue;
      const isShipped = ownCatalogs(cluster)
        .get(name)
        ?.some((catalog) => (catalog.namespace ?? namespace) === namespace);
      const fault = isShipped ? outOfSight(at, namespace) : absent(cluster, name, namespace);
      if (fault) report({ ...fault, at });
    }
  },
};
