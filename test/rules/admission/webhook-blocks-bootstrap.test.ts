import { testRule } from '../../support/rule-tester.ts';

await testRule('admission/webhook-blocks-bootstrap', {
  example: [
    'warning admission/webhook-blocks-bootstrap manifests/webhook.yaml:6:18 Webhook "gate.example.com" fails closed on the platform\'s own namespaces, which its backend waits for.',
  ],
});
