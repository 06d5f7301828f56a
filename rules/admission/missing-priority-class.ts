import type { Example, Rule } from '../../src/core/rule.ts';
import { closest, quote } from '../../src/core/wording.ts';
import { hasUnreadParts, isInstall } from '../../src/model/cluster.ts';
import { resourcesOf } from '../../src/model/resources.ts';
import { aWorkloadMayCreate } from '../../src/model/views/kind-origins.ts';
import { installingSubscriptions } from '../../src/model/views/olm.ts';
import { podTemplates } from '../../src/model/views/pods.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { withExtra } from '../bootstrap/examples.ts';
import { workload } from '../scheduling/examples.ts';

const SHIPPED = ['system-cluster-critical', 'system-node-critical', 'openshift-user-critical'];

const ranked = (name: string): Example =>
  withExtra(workload('Deployment', 'web', { pod: `priorityClassName: ${name}` }));

export const missingPriorityClass: Rule = {
  id: 'admission/missing-priority-class',
  severity: 'warning',
  summary: 'A workload of an install names a PriorityClass that nothing creates.',
  why: 'The workload is accepted, but each of its pods is refused. Nothing is raised where an operator may add the class.',
  source: 'kubernetes/kubernetes plugin/pkg/admission/priority/admission.go',
  effect: { outcome: 'silent', consequence: 'none of its pods is created.', logLine: 'no PriorityClass with name' },
  help: 'Add the PriorityClass, or correct the name.',
  examples: { failing: ranked('high'), passing: ranked('system-cluster-critical') },
  check(cluster, report) {
    if (!isInstall(cluster) || hasUnreadParts(cluster) || installingSubscriptions(cluster).length > 0) return;
    const known = [...SHIPPED, ...resourcesOf(cluster, 'PriorityClass.scheduling.k8s.io').map(({ name = '' }) => name)];
    const lost = podTemplates(cluster).filter(
      ({ spec }) => spec.priorityClassName && !known.includes(spec.priorityClassName),
    );
    if (lost.length === 0 || aWorkloadMayCreate(cluster, 'priorityclasses')) return;
    for (const {
      owner,
      path,
      spec: { priorityClassName = '' },
    } of lost) {
      const meant = closest(priorityClassName, known);
      report({
        at: owner,
        path: [...path, 'priorityClassName'],
        message: `${nameOf(owner)} has the priority class ${quote(priorityClassName)}, which no manifest creates.`,
        help: meant && `Write ${quote(meant)}.`,
      });
    }
  },
};
