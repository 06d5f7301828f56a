import { testRule } from '../../support/rule-tester.ts';

await testRule('api/webhook-client', {
  example: [
    'error api/webhook-client manifest.yaml:8:23 webhooks[0].clientConfig.url is "http://example.com/check", but must start with https:// and a host.',
  ],
});
