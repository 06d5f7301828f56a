import { listAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import { hasUnreadParts } from '../../src/model/cluster.ts';
import { MASTER_TAINT, type Taint } from '../../src/model/views/nodes.ts';
import { tolerates } from '../../src/model/views/placement.ts';
import { isThirdParty, podNetwork } from '../../src/model/views/pod-network.ts';
import { type PodTemplate, podTemplates } from '../../src/model/views/pods.ts';
import { mastersSchedulable } from '../../src/model/views/workers.ts';
import { sourceInstall } from '../../src/rule-api/examples.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { NO_POD_NETWORK } from './plugin-effects.ts';
import { CALICO, pluginOperator } from './plugin-examples.ts';

const NOT_READY: Taint = { key: 'node.kubernetes.io/not-ready', value: '', effect: 'NoSchedule' };

export const pluginCannotStart: Rule = {
  id: 'network/plugin-cannot-start',
  severity: 'warning',
  summary: 'No pod of a third-party network plugin tolerates the nodes that it has to start on.',
  why: 'Until the plugin runs, the only nodes are masters, and they are not ready.',
  source:
    'kubernetes/kubernetes pkg/controller/nodelifecycle; openshift/machine-config-operator templates/master/01-master-kubelet',
  effect: NO_POD_NETWORK,
  help: 'Give it tolerations: [{operator: Exists}].',
  examples: {
    failing: sourceInstall(CALICO, pluginOperator('[]')),
    passing: sourceInstall(CALICO, pluginOperator('[{operator: Exists}]')),
  },
  check(cluster, report) {
    const network = podNetwork(cluster);
    if (!network || !isThirdParty(network) || hasUnreadParts(cluster)) return;
    const taints = mastersSchedulable(cluster)?.value ? [NOT_READY] : [NOT_READY, MASTER_TAINT];
    const untolerated = ({ owner, path }: PodTemplate): Taint[] =>
      taints.filter((taint) => !tolerates(listAt(owner.decoded, ...path, 'tolerations'), taint));
    const candidates = podTemplates(cluster).filter(({ spec }) => spec.hostNetwork);
    const [first] = candidates;
    if (!first || candidates.some((pod) => untolerated(pod).length === 0)) return;
    report({
      at: first.owner,
      path: [...first.path, 'tolerations'],
      part: 'key',
      message: `${nameOf(first.owner)} does not tolerate ${listed(untolerated(first).map(({ key }) => key))}, so nothing starts the network plugin.`,
    });
  },
};
