import { defineRule, onCluster, quote } from '../../src/rule-api/index.ts';
import { stringAt } from '../../src/rule-api/values.ts';
import { blocksOwnBackend, closedWebhooks, nameOf } from '../../src/rule-api/views.ts';
import { webhookFiles } from './support/examples.ts';

const logLine = 'failed calling webhook';

export const webhookBlocksOwnBackend = defineRule({
  id: 'admission/webhook-blocks-own-backend',
  severity: 'warning',
  summary: 'A webhook that fails closed covers the pods that serve it.',
  why: 'failurePolicy is Fail unless it says otherwise. Whenever no backend pod is up, none can be created.',
  source: 'kubernetes/apiserver pkg/admission/plugin/webhook',
  effect: {
    outcome: 'silent',
    consequence: 'once its pods are gone, neither they nor any other pod that it covers can be created.',
    logLine,
    duringInstall: {
      outcome: 'stall',
      consequence: 'the webhook exists before its backend, so no pod that it covers is ever created.',
      logLine,
    },
  },
  help: 'Leave its own namespace and those of the platform out with a namespaceSelector, or set failurePolicy: Ignore.',
  examples: () => ({
    failing: { files: webhookFiles('pods', 'failurePolicy: Fail') },
    passing: { files: webhookFiles('pods', 'failurePolicy: Ignore') },
  }),
  check: onCluster('*.admissionregistration.k8s.io', (cluster) => {
    for (const webhook of closedWebhooks(cluster)) {
      const { at, path, value, backend } = webhook;
      if (!backend || !blocksOwnBackend(cluster, webhook)) continue;
      const message = `Webhook ${quote(stringAt(value, 'name'))} fails closed, and has to admit the pods of ${nameOf(backend.owner)}, which serve it.`;
      at.entry(...path, 'failurePolicy').report(message, {
        related: [backend.owner.get('metadata.name').related('Its backend.')],
      });
    }
  }),
});
