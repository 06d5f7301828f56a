import { sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster, quote } from '../../src/rule-api/index.ts';
import { stringAt } from '../../src/rule-api/values.ts';
import {
  blocksOwnBackend,
  type ClosedWebhook,
  closedWebhooks,
  coversCreationOf,
  coversNamespace,
  isInstall,
  namedLabels,
} from '../../src/rule-api/views.ts';
import { webhookFiles } from './support/examples.ts';

/** Until its pod runs there is no pod network, whatever the plugin. */
const NETWORK_OPERATOR = 'openshift-network-operator';

/** What else the network operator has to create before there is a pod network. */
const NETWORK_PARTS = ['configmaps', 'secrets', 'serviceaccounts', 'daemonsets.apps'];

function blocked(webhook: ClosedWebhook): string | undefined {
  // No namespace selector exempts a node, and even a backend on the host network needs one.
  if (coversCreationOf(webhook, 'nodes', { 'kubernetes.io/os': 'linux' })) return 'nodes';
  if (webhook.backend?.spec.hostNetwork) return undefined;
  const labels = namedLabels(NETWORK_OPERATOR, {
    name: NETWORK_OPERATOR,
    'openshift.io/run-level': '0',
    'openshift.io/cluster-monitoring': 'true',
  });
  if (!coversNamespace(webhook, labels)) return undefined;
  if (coversCreationOf(webhook, 'pods', { name: 'network-operator' })) return 'pods';
  if (coversCreationOf(webhook, 'namespaces', labels)) return 'namespaces';
  return NETWORK_PARTS.find((name) => coversCreationOf(webhook, name, {}));
}

export const webhookBlocksBootstrap = defineRule({
  id: 'admission/webhook-blocks-bootstrap',
  severity: 'warning',
  summary: 'A webhook in an install fails closed on nodes, or on what the pod network is made of.',
  why: "Bootstrap creates the webhook at once. Its backend needs a node and the pod network, which then need the webhook's answer.",
  source: 'kubernetes/apiserver pkg/admission/plugin/webhook; openshift/cluster-network-operator manifests',
  effect: {
    outcome: 'stall',
    consequence: 'the pod network never comes up, and neither does the backend.',
    logLine: 'failed calling webhook',
  },
  help: 'Create the webhook after the install, set failurePolicy: Ignore, or have namespaces and nodes opt in by a label.',
  examples: () => ({
    failing: sourceInstall('', webhookFiles('namespaces', 'failurePolicy: Fail')),
    passing: sourceInstall('', webhookFiles('namespaces', 'namespaceSelector: {matchLabels: {gate: enabled}}')),
  }),
  check: onCluster('install', (cluster) => {
    if (!isInstall(cluster)) return;
    for (const webhook of closedWebhooks(cluster)) {
      const { at, path, value } = webhook;
      const what = blocked(webhook);
      if (!what || blocksOwnBackend(cluster, webhook)) continue;
      const message = `Webhook ${quote(stringAt(value, 'name'))} fails closed on the platform's own ${what}, which its backend waits for.`;
      at.entry(...path, 'failurePolicy').report(message);
    }
  }),
});
