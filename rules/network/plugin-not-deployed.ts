import { sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, hasUnreadParts, onCluster, quote } from '../../src/rule-api/index.ts';
import { isThirdParty, podNetwork, podTemplates } from '../../src/rule-api/views.ts';
import { NO_POD_NETWORK } from './support/effects.ts';
import { CALICO, pluginOperator } from './support/examples.ts';

export const pluginNotDeployed = defineRule({
  id: 'network/plugin-not-deployed',
  severity: 'error',
  summary: 'networkType names a third-party plugin, but no manifest deploys one.',
  why: 'The release deploys only its own plugin. Another has to be among the manifests, on the host network: a Subscription cannot bring it, since OLM needs the pod network. Before the manifests are generated this is a warning.',
  source: 'openshift/cluster-network-operator pkg/network/render.go',
  effect: NO_POD_NETWORK,
  help: "Add the plugin's manifests to manifests/, or use OVNKubernetes.",
  examples: () => ({
    failing: sourceInstall(CALICO),
    passing: sourceInstall(CALICO, pluginOperator('[{operator: Exists}]')),
  }),
  check: onCluster('install', (cluster, report) => {
    const network = podNetwork(cluster);
    if (!network || !isThirdParty(network) || hasUnreadParts(cluster)) return;
    const pods = podTemplates(cluster);
    if (pods.some(({ spec }) => spec.hostNetwork)) return;
    const message = `The release does not deploy ${quote(network.plugin)}, and no manifest does${pods.length > 0 ? ': none of the workloads is on the host network' : ''}.`;
    fieldAt(report, network.at, ...network.path, 'networkType').report(message, {
      severity: cluster.layout === 'generated' ? 'error' : 'warning',
    });
  }),
});
