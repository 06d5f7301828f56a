import { defineRule, onCluster, quote, type Rule, stringAt } from '../../src/rule-api/index.ts';
import { blocksOwnBackend, closedWebhooks, nameOf } from '../../src/rule-api/views.ts';
import { webhookFiles } from './support/examples.ts';

const logLine = 'failed calling webhook';

export const webhookBlocksOwnBackend: Rule = defineRule({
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
  check: onCluster('*.admissionregistration.k8s.io', (cluster, report) => {
    for (const webhook of closedWebhooks(cluster)) {
      const { at, path, value, backend } = webhook;
      if (!backend || !blocksOwnBackend(cluster, webhook)) continue;
      report({
        at,
        path: [...path, 'failurePolicy'],
        message: `Webhook ${quote(stringAt(value, 'name'))} fails closed, and has to admit the pods of ${nameOf(backend.owner)}, which serve it.`,
        related: [{ at: backend.owner, path: ['metadata', 'name'], message: 'Its backend.' }],
      });
    }
  }),
});
