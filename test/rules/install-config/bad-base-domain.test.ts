import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-base-domain', {
  example: [
    'error install-config/bad-base-domain install-config.yaml:2:13 baseDomain is "https://example.com", but it must consist of lower-case letters, digits, hyphens and dots, with a letter or digit at each end.',
  ],
  invalid: [
    [
      configOn('aws', { top: `baseDomain: ${`${'a'.repeat(61)}.`.repeat(4)}com` }),
      'error install-config/bad-base-domain install-config.yaml:2:13 baseDomain is "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.aaaaaaaaaaaaaaaaaa…", but it must fit in 253 characters together with the cluster\'s name.',
    ],
  ],
});
