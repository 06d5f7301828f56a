import { namespace, workload } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  type Example,
  hasUnreadParts,
  listed,
  onCluster,
  quote,
} from '../../src/rule-api/index.ts';
import { type JsonObject, memoizeLast, stringAt, valueAt } from '../../src/rule-api/values.ts';
import {
  accountNameOf,
  constraintNamed,
  DEFAULT_CONSTRAINT,
  isForOpenShift,
  nameOf,
  ownAccounts,
  ownNamespaces,
  type PodTemplate,
  payloadNamespace,
  podTemplates,
  SHIPPED_CONSTRAINTS,
  usableConstraints,
} from '../../src/rule-api/views.ts';
import { type Need, needsOf } from './support/pod-needs.ts';

/** Whether admission decides on the pod by its service account. */
function goesByAccount(cluster: Cluster, pod: PodTemplate): boolean {
  const { kind, namespace: name } = pod.owner;
  // A bare Pod may also use the constraints of whoever creates it. A user namespace has constraints of its own.
  if (kind === 'Pod' || kind === 'PodTemplate' || pod.spec.hostUsers === false) return false;
  const own = ownNamespaces(cluster).get(name);
  if (/^[01]$/.test(stringAt(own?.value, 'metadata', 'labels', 'openshift.io/run-level') ?? '')) return false;
  return !name || name === 'openshift-operators' || !payloadNamespace(name);
}

/** Whether the files are where the grants of its service account would be. */
const showsGrants = (cluster: Cluster, pod: PodTemplate): boolean =>
  ownNamespaces(cluster).has(pod.owner.namespace) ||
  ownAccounts(cluster).has(`${pod.owner.namespace}/${accountNameOf(pod)}`);

const keptNeedsOf = memoizeLast(needsOf);

/** Elsewhere, the default account is often given anyuid by hand, but seldom the node. */
function needsInDoubt(cluster: Cluster, pod: PodTemplate): Need[] {
  const isShown = showsGrants(cluster, pod);
  if (!isShown && accountNameOf(pod) !== 'default') return [];
  const annotations = valueAt(ownNamespaces(cluster).get(pod.owner.namespace)?.value, 'metadata', 'annotations');
  const needs = keptNeedsOf(pod, annotations, cluster.report);
  return isShown || needs.some(({ reachesHost }) => reachesHost) ? needs : [];
}

const running = (context: string): Example => ({
  files: {
    'namespace.yaml': namespace('shop'),
    'web.yaml': workload('Deployment', 'web', { pod: `securityContext: {${context}}` }).replace('default', 'shop'),
  },
  options: { release: '4.20' },
});

export const noSccAdmits = defineRule({
  id: 'admission/no-scc-admits',
  severity: 'warning',
  summary: 'No SecurityContextConstraints that its service account may use admits a pod.',
  why: `Without a grant a pod gets ${DEFAULT_CONSTRAINT}: no user or group of its own choice, no access to the host, no privilege. It is a warning because a grant may exist elsewhere, and is raised only where the files create the namespace or the service account, or where the default account asks for the host.`,
  source:
    'openshift/apiserver-library-go pkg/securitycontextconstraints; openshift/cluster-kube-apiserver-operator bindata/bootkube/scc-manifests',
  releases: { from: '4.11' },
  effect: {
    outcome: 'silent',
    consequence: 'the workload is created, but none of its pods is.',
    logLine: 'unable to validate against any security context constraint',
  },
  help: 'Remove the setting, or grant the service account a constraint that allows it.',
  examples: () => ({ failing: running('runAsUser: 1001'), passing: running('runAsNonRoot: true') }),
  check: onCluster('pods', (cluster) => {
    if (podTemplates(cluster).length === 0 || !isForOpenShift(cluster) || hasUnreadParts(cluster)) return;
    for (const pod of podTemplates(cluster).filter((each) => goesByAccount(cluster, each))) {
      const { owner } = pod;
      const needs = needsInDoubt(cluster, pod);

      const unmetBy = (constraint: JsonObject): typeof needs => needs.filter((need) => !need.isAllowedBy(constraint));
      if (unmetBy(constraintNamed(cluster, DEFAULT_CONSTRAINT) ?? {}).length === 0) continue;
      const [best] = [...(usableConstraints(cluster, pod) ?? [])]
        .map(([name, constraint]) => ({ name, unmet: unmetBy(constraint) }))
        .sort((a, b) => a.unmet.length - b.unmet.length);
      const [first, ...others] = best?.unmet ?? [];
      if (!best || !first) continue;
      const enough = [...SHIPPED_CONSTRAINTS].find(([, constraint]) => unmetBy(constraint).length === 0)?.[0];
      first.field.report(
        `${nameOf(owner)} asks for ${listed([...new Set(best.unmet.map(({ words }) => words))])}, which ${quote(best.name)} does not allow, and its service account has no constraint that does.`,
        {
          help: `Remove that, or bind the service account ${quote(accountNameOf(pod))} to the ClusterRole system:openshift:scc:${enough}.`,
          related: others.map(({ field }) => field.related('This is not allowed either.')),
        },
      );
    }
  }),
});
