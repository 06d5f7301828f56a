import { API_SERVER } from '../../src/rule-api/effects.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, webhook } from './support/examples.ts';
import { checkWebhookClient } from './support/webhook-client.ts';

export const webhookClient = defineRule(API_SERVER, {
  id: 'api/webhook-client',
  summary: 'The server cannot call a webhook at the address that it is given.',
  why: 'A webhook has either a service or an https URL without credentials, query or fragment. The steps of a service path are DNS names.',
  source: 'kubernetes/apiserver pkg/util/webhook/validation.go',
  help: 'Give either url or service, with a plain path.',
  examples: () => contrast((scheme) => webhook('', `url: "${scheme}://example.com/check"`), 'http', 'https'),
  check: [on('admissionregistration.WebhookClientConfig', checkWebhookClient)],
});
