import { testRule } from '../../support/rule-tester.ts';

await testRule('admission/webhook-blocks-own-backend', {
  example: [
    'warning admission/webhook-blocks-own-backend manifests/webhook.yaml:6:18 Webhook "gate.example.com" fails closed, and has to admit the pods of Deployment default/gate, which serve it.',
  ],
});
