import { sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, hasUnreadParts, listed, onCluster } from '../../src/rule-api/index.ts';
import { listAt } from '../../src/rule-api/values.ts';
import {
  isThirdParty,
  MASTER_TAINT,
  mastersSchedulable,
  nameOf,
  type PodTemplate,
  podNetwork,
  podTemplates,
  type Taint,
  tolerates,
} from '../../src/rule-api/views.ts';
import { NO_POD_NETWORK } from './support/effects.ts';
import { CALICO, pluginOperator } from './support/examples.ts';

const NOT_READY: Taint = { key: 'node.kubernetes.io/not-ready', value: '', effect: 'NoSchedule' };

export const pluginCannotStart = defineRule({
  id: 'network/plugin-cannot-start',
  severity: 'warning',
  summary: 'No pod of a third-party network plugin tolerates the nodes that it has to start on.',
  why: 'Until the plugin runs, the only nodes are masters, and they are not ready.',
  source:
    'kubernetes/kubernetes pkg/controller/nodelifecycle; openshift/machine-config-operator templates/master/01-master-kubelet',
  effect: NO_POD_NETWORK,
  help: 'Give it tolerations: [{operator: Exists}].',
  examples: () => ({
    failing: sourceInstall(CALICO, pluginOperator('[]')),
    passing: sourceInstall(CALICO, pluginOperator('[{operator: Exists}]')),
  }),
  check: onCluster('install', (cluster) => {
    const network = podNetwork(cluster);
    if (!network || !isThirdParty(network) || hasUnreadParts(cluster)) return;
    const taints = mastersSchedulable(cluster)?.value ? [NOT_READY] : [NOT_READY, MASTER_TAINT];
    const untolerated = ({ owner, path }: PodTemplate): Taint[] =>
      taints.filter((taint) => !tolerates(listAt(owner.decoded, ...path, 'tolerations'), taint));
    const candidates = podTemplates(cluster).filter(({ spec }) => spec.hostNetwork);
    const [first] = candidates;
    if (!first || candidates.some((pod) => untolerated(pod).length === 0)) return;
    const message = `${nameOf(first.owner)} does not tolerate ${listed(untolerated(first).map(({ key }) => key))}, so nothing starts the network plugin.`;
    first.owner.entry(...first.path, 'tolerations').report(message, { part: 'key' });
  }),
});
