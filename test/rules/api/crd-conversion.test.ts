import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-conversion', {
  example: [
    'error api/crd-conversion manifest.yaml:8:3 spec.conversion.webhook.clientConfig is missing, but the strategy Webhook needs it.',
    'error api/crd-conversion manifest.yaml:8:3 spec.conversion.webhook.conversionReviewVersions is missing, but the strategy Webhook needs it.',
  ],
});
