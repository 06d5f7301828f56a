import { object, workload } from '../../src/rule-api/examples.ts';
import { defineRule, listed, onCluster, relatedTo } from '../../src/rule-api/index.ts';
import { nameOf, ownNamespaces, podTemplates } from '../../src/rule-api/views.ts';
import { needsOf } from './support/pod-needs.ts';

const ENFORCE = 'pod-security.kubernetes.io/enforce';

const enforcing = (level: string): string =>
  [
    object('v1', 'Namespace', `name: shop, labels: {${ENFORCE}: ${level}}`),
    workload('DaemonSet', 'agent', { pod: 'hostPID: true' }).replace('default', 'shop'),
  ].join('---\n');

export const podSecurityRefuses = defineRule({
  id: 'admission/pod-security-refuses',
  severity: 'warning',
  summary: 'A pod asks for access to its node in a namespace whose Pod Security level forbids it.',
  why: 'Neither baseline nor restricted allows a privileged container, a host namespace, a host port or a hostPath volume, whatever SecurityContextConstraints are granted. It is a warning because the cluster may exempt the namespace.',
  source: 'kubernetes/pod-security-admission policy/',
  releases: { from: '4.11' },
  effect: { outcome: 'silent', consequence: 'none of its pods is created.', logLine: 'violates PodSecurity' },
  help: `Remove that, or label the namespace ${ENFORCE}: privileged.`,
  examples: () => ({ failing: enforcing('baseline'), passing: enforcing('privileged') }),
  check: onCluster('pods', (cluster, report) => {
    for (const pod of podTemplates(cluster)) {
      const namespace = ownNamespaces(cluster).get(pod.owner.namespace);
      const label = namespace?.entry('metadata', 'labels', ENFORCE);
      const level = label?.text;
      if (!label || (level !== 'baseline' && level !== 'restricted')) continue;
      const needs = needsOf(pod, undefined, report).filter(({ reachesHost }) => reachesHost);
      if (!needs[0]) continue;
      needs[0].field.report(
        `${nameOf(pod.owner)} asks for ${listed([...new Set(needs.map(({ words }) => words))])}, but its namespace enforces the level ${level}.`,
        relatedTo(label, 'The level.'),
      );
    }
  }),
});
