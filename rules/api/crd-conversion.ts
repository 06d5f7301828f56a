import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { DNS_1035_LABEL, oneOf, PORT_NUMBER } from '../../src/rule-api/formats.ts';
import { defineRule, pick, unique } from '../../src/rule-api/index.ts';
import { CRD_VALIDATION, type Definition, onDefinitions } from './support/crd-checks.ts';
import { contrast } from './support/examples.ts';
import { checkWebhookClient } from './support/webhook-client.ts';

function checkConversion(crd: Definition): void {
  const conversion = crd.get('spec.conversion');
  if (!conversion.isSet) return;
  const [strategy, webhook] = [conversion.get('strategy'), conversion.get('webhook')];
  if (!strategy.holding(strategy.value ?? '').must(oneOf('None', 'Webhook'))) return;
  for (const field of pick(webhook, 'clientConfig', 'conversionReviewVersions')) {
    if (strategy.value === 'None') field.forbid('unless the strategy is Webhook');
    else field.need('the strategy Webhook needs it');
  }
  if (strategy.value === 'None') return;
  const client = webhook.get('clientConfig');
  if (client.isSet) checkWebhookClient(client);
  const service = client.get('service');
  if (service.isSet) for (const field of pick(service, 'name', 'namespace')) field.need('a service needs it');
  service.get('port').must(PORT_NUMBER);
  const versions = webhook.get('conversionReviewVersions').items;
  unique(versions);
  const areLabels = versions.map((version) => version.must(DNS_1035_LABEL)).every(Boolean);
  if (areLabels && versions.length > 0 && !versions.some(({ value }) => value === 'v1' || value === 'v1beta1'))
    webhook.get('conversionReviewVersions').refuse('must include v1 or v1beta1');
}

export const crdConversion = defineRule(API_SERVER, {
  id: 'api/crd-conversion',
  summary: 'The conversion of a CustomResourceDefinition is invalid.',
  why: 'The strategy Webhook needs one address and a review version that the server speaks; the strategy None takes neither.',
  source: CRD_VALIDATION,
  help: 'Correct the webhook, or use the strategy None without one.',
  examples: () =>
    contrast((strategy) => widgetCrd('{type: object}', '', `conversion: {strategy: ${strategy}}`), 'Webhook', 'None'),
  check: [onDefinitions(checkConversion)],
});
