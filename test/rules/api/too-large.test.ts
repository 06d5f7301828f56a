import { testRule } from '../../support/rule-tester.ts';

await testRule('api/too-large', {
  example: [
    'error api/too-large manifest.yaml:3:24 metadata.annotations comes to 264083 bytes, but can have at most 262144.',
  ],
});
