import { NO_NODE_YET, stalls } from '../../src/rule-api/effects.ts';
import { configMap, namespace, sourceInstall, withExtra } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  closest,
  defineRule,
  hasUnreadParts,
  onCluster,
  type Problem,
  quote,
} from '../../src/rule-api/index.ts';
import { groupBy, isIn, memoize } from '../../src/rule-api/values.ts';
import {
  absenceOf,
  aWorkloadMayCreate,
  bootstrapsInPlace,
  installingSubscriptions,
  installResources,
  isAgentInstall,
  isNamespaced,
  ownNamespaces,
  payloadNamespace,
  resourcesOf,
} from '../../src/rule-api/views.ts';

type Fault = Pick<Problem, 'message' | 'severity' | 'help'>;

const PATH = ['metadata', 'namespace'];
const MAX_RELATED = 5;

/** Well-known operators from the catalogs create these for their operands. */
const MADE_BY_OPERATORS =
  /^(?:openshift-(?:gitops|pipelines|virtualization-os-images)|cert-manager|knative-.*|redhat-ods-(?:applications|monitoring)|multicluster-engine|open-cluster-management-.*|hive|hypershift)$/;

/** An operator cannot create the namespace that it is to run in. */
const OPERATOR_KINDS = new Set(['Subscription', 'ClusterServiceVersion', 'Deployment', 'DaemonSet']);

const mayCreateNamespaces = memoize((cluster: Cluster) => aWorkloadMayCreate(cluster, 'namespaces'));

function isProvidedBesides(cluster: Cluster, name: string): boolean {
  return (
    ownNamespaces(cluster).has(name) ||
    cluster.assumptions.provided.namespaces(name) ||
    (name === 'assisted-installer' && isAgentInstall(cluster)) ||
    (/^(?:calico|tigera)-(?!operator$)/.test(name) &&
      resourcesOf(cluster, 'Installation.operator.tigera.io').length > 0)
  );
}

function faultOf(cluster: Cluster, name: string, hostsOperator: boolean): Fault | undefined {
  const provision = payloadNamespace(name);
  const absence = provision && absenceOf(cluster, provision);
  if (absence) {
    const message = `Nothing creates the namespace ${quote(name)}: ${absence.reason}.`;
    return { message, help: absence.remedy, severity: absence.certain ? 'error' : 'warning' };
  }
  if (provision) {
    const message = `An operator's pod creates the namespace ${quote(name)}, but ${NO_NODE_YET}.`;
    return provision.needsNode && bootstrapsInPlace(cluster) ? { message, severity: 'warning' } : undefined;
  }
  const message = `Neither the release nor a manifest creates the namespace ${quote(name)}`;
  const fromCatalog = installingSubscriptions(cluster).length > 0 && MADE_BY_OPERATORS.test(name);
  if (!hostsOperator && (fromCatalog || mayCreateNamespaces(cluster)))
    return { message: `${message}, unless one of your operators does so in time.`, severity: 'warning' };
  const meant = closest(
    name,
    [...ownNamespaces(cluster).keys()].filter((own) => own !== undefined),
  );
  return {
    message: `${message}.`,
    help: meant && `Write ${quote(meant)}, or add a Namespace manifest.`,
    // The table of namespaces starts at 4.16.
    severity: name.startsWith('openshift-') && !isIn(cluster.release, { from: '4.16' }) ? 'warning' : 'error',
  };
}

const IN_STORAGE = configMap('name: demo, namespace: openshift-storage');

export const namespaceNeverCreated = defineRule({
  id: 'bootstrap/namespace-never-created',
  severity: 'error',
  summary: 'An object goes into a namespace that nothing creates.',
  why: 'The prefix openshift- proves nothing: the namespaces of optional operators have to be shipped, and a capability that is off takes its namespaces with it.',
  source: "openshift/library-go pkg/assets/create/creater.go; each operator's manifests",
  effect: stalls('Failed to create "FILE"'),
  help: 'Add a Namespace manifest, in a file of its own.',
  examples: () => ({
    failing: withExtra(IN_STORAGE),
    passing: sourceInstall('', { 'manifests/a.yaml': IN_STORAGE, 'manifests/b.yaml': namespace('openshift-storage') }),
  }),
  check: onCluster('install', (cluster, report) => {
    if (hasUnreadParts(cluster)) return;
    const inNamespaces = installResources(cluster).filter((each) => isNamespaced(cluster, each) !== false);
    for (const [name, objects] of groupBy(inNamespaces, (each) => each.namespace)) {
      if (!name || isProvidedBesides(cluster, name)) continue;
      const certain = objects.find((each) => isNamespaced(cluster, each));
      const at = certain ?? objects[0];
      const fault = faultOf(
        cluster,
        name,
        objects.some(({ kind }) => OPERATOR_KINDS.has(kind)),
      );
      if (!at || !fault) continue;
      const others = objects.filter((each) => each !== at).slice(0, MAX_RELATED);
      report({
        ...fault,
        at,
        path: PATH,
        severity: certain ? fault.severity : 'warning',
        related: others.map((other) => ({ at: other, path: PATH, message: 'This needs it too.' })),
      });
    }
  }),
});
