import { stringAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import { ownNamespaces } from '../../src/model/views/namespaces.ts';
import { podTemplates } from '../../src/model/views/pods.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { object } from '../bootstrap/examples.ts';
import { workload } from '../scheduling/examples.ts';
import { needsOf } from './pod-needs.ts';

const ENFORCE = 'pod-security.kubernetes.io/enforce';
const LEVEL = ['metadata', 'labels', ENFORCE];

const enforcing = (level: string): string =>
  [
    object('v1', 'Namespace', `name: shop, labels: {${ENFORCE}: ${level}}`),
    workload('DaemonSet', 'agent', { pod: 'hostPID: true' }).replace('default', 'shop'),
  ].join('---\n');

export const podSecurityRefuses: Rule = {
  id: 'admission/pod-security-refuses',
  severity: 'warning',
  summary: 'A pod asks for access to its node in a namespace whose Pod Security level forbids it.',
  why: 'Neither baseline nor restricted allows a privileged container, a host namespace, a host port or a hostPath volume, whatever SecurityContextConstraints are granted. It is a warning because the cluster may exempt the namespace.',
  source: 'kubernetes/pod-security-admission policy/',
  releases: { from: '4.11' },
  effect: {
    outcome: 'silent',
    consequence: 'none of its pods is created.',
    logLine: 'violates PodSecurity',
  },
  help: `Remove that, or label the namespace ${ENFORCE}: privileged.`,
  examples: { failing: enforcing('baseline'), passing: enforcing('privileged') },
  check(cluster, report) {
    for (const pod of podTemplates(cluster)) {
      const namespace = ownNamespaces(cluster).get(pod.owner.namespace);
      const level = stringAt(namespace?.value, ...LEVEL);
      if (!namespace || (level !== 'baseline' && level !== 'restricted')) continue;
      const needs = needsOf(pod, undefined).filter(({ reachesHost }) => reachesHost);
      if (!needs[0]) continue;
      report({
        at: pod.owner,
        path: needs[0].path,
        message: `${nameOf(pod.owner)} asks for ${listed([...new Set(needs.map(({ words }) => words))])}, but its namespace enforces the level ${level}.`,
        related: [{ at: namespace, path: LEVEL, message: 'The level.' }],
      });
    }
  },
};
