import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ingress-host', {
  example: [
    'error api/ingress-host manifest.yaml:4:23 spec.rules[0].host is "shop.example.com:443", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
  ],
});
