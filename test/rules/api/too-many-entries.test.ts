import { testRule } from '../../support/rule-tester.ts';

await testRule('api/too-many-entries', {
  example: [
    'error api/too-many-entries manifest.yaml:6:15 spec.dnsConfig.nameservers has 4 entries, but can have at most 3.',
  ],
});
