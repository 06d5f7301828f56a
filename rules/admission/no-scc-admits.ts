import { type Cluster, hasUnreadParts, isInstall } from '../../src/cluster/cluster.ts';
import { accountNameOf } from '../../src/cluster/grants.ts';
import { ownNamespaces } from '../../src/cluster/namespaces.ts';
import { payloadNamespace } from '../../src/cluster/payload-namespaces.ts';
import { type PodTemplate, podTemplates } from '../../src/cluster/pods.ts';
import { resourcesOf } from '../../src/cluster/resources.ts';
import { DEFAULT_CONSTRAINT, SHIPPED_CONSTRAINTS, usableConstraints } from '../../src/cluster/security-constraints.ts';
import { type JsonObject, stringAt, valueAt } from '../../src/input/json.ts';
import { nameOf } from '../../src/input/manifests.ts';
import { memoize } from '../../src/support/memoize.ts';
import { listed, quote } from '../../src/support/wording.ts';
import { namespace } from '../bootstrap/examples.ts';
import type { Example, Rule } from '../rule.ts';
import { workload } from '../scheduling/examples.ts';
import { needsOf } from './pod-needs.ts';

/** Where the release is only assumed, the files may be for plain Kubernetes. */
const isForOpenShift = (cluster: Cluster): boolean =>
  cluster.release.distribution !== 'kubernetes' &&
  (cluster.target.from !== 'default' ||
    isInstall(cluster) ||
    cluster.resources.some(({ group }) => group.endsWith('.openshift.io')));

const ownAccounts = memoize(
  (cluster: Cluster) =>
    new Set(resourcesOf(cluster, 'ServiceAccount').map(({ namespace: where, name }) => `${where}/${name}`)),
);

/** Whether admission judges the pod by its service account, and the files are where its grants would be. */
function isJudgedHere(cluster: Cluster, pod: PodTemplate): boolean {
  const { kind, namespace: name } = pod.owner;
  // A bare Pod may also use the constraints of whoever creates it. A user namespace has constraints of its own.
  if (kind === 'Pod' || kind === 'PodTemplate' || pod.spec.hostUsers === false) return false;
  const own = ownNamespaces(cluster).get(name);
  if (/^[01]$/.test(stringAt(own?.value, 'metadata', 'labels', 'openshift.io/run-level') ?? '')) return false;
  if (name && name !== 'openshift-operators' && payloadNamespace(name)) return false;
  return own !== undefined || ownAccounts(cluster).has(`${name}/${accountNameOf(pod)}`);
}

const running = (context: string): Example => ({
  files: {
    'namespace.yaml': namespace('shop'),
    'web.yaml': workload('Deployment', 'web', { pod: `securityContext: {${context}}` }).replace('default', 'shop'),
  },
  options: { release: '4.20' },
});

export const noSccAdmits: Rule = {
  id: 'admission/no-scc-admits',
  severity: 'warning',
  summary: 'No SecurityContextConstraints that its service account may use admits a pod.',
  why: `Without a grant a pod gets ${DEFAULT_CONSTRAINT}: no user or group of its own choice, no access to the host, no privilege. It is a warning because a grant may exist elsewhere, and is raised only where the files create the namespace or the service account.`,
  source:
    'openshift/apiserver-library-go pkg/securitycontextconstraints; openshift/cluster-kube-apiserver-operator bindata/bootkube/scc-manifests',
  releases: { from: 11 },
  effect: {
    outcome: 'silent',
    consequence: 'the workload is created, but none of its pods is.',
    logLine: 'unable to validate against any security context constraint',
  },
  help: 'Remove the setting, or grant the service account a constraint that allows it.',
  examples: { failing: running('runAsUser: 1001'), passing: running('runAsNonRoot: true') },
  check(cluster, report) {
    if (podTemplates(cluster).length === 0 || !isForOpenShift(cluster) || hasUnreadParts(cluster)) return;
    for (const pod of podTemplates(cluster).filter((each) => isJudgedHere(cluster, each))) {
      const { owner } = pod;
      const needs = needsOf(
        pod,
        valueAt(ownNamespaces(cluster).get(owner.namespace)?.value, 'metadata', 'annotations'),
      );
      const unmetBy = (constraint: JsonObject): typeof needs => needs.filter((need) => !need.isAllowedBy(constraint));
      const [best] = [...(usableConstraints(cluster, pod) ?? [])]
        .map(([name, constraint]) => ({ name, unmet: unmetBy(constraint) }))
        .sort((a, b) => a.unmet.length - b.unmet.length);
      const [first, ...others] = best?.unmet ?? [];
      if (!best || !first) continue;
      const enough = [...SHIPPED_CONSTRAINTS].find(([, constraint]) => unmetBy(constraint).length === 0)?.[0];
      report({
        at: owner,
        path: first.path,
        message: `${nameOf(owner)} asks for ${listed([...new Set(best.unmet.map(({ words }) => words))])}, which ${quote(best.name)} does not allow, and its service account has no constraint that does.`,
        help: `Remove that, or bind the service account ${quote(accountNameOf(pod))} to the ClusterRole system:openshift:scc:${enough}.`,
        related: others.map(({ path }) => ({ at: owner, path, message: 'This is not allowed either.' })),
      });
    }
  },
};
