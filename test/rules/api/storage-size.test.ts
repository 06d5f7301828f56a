import { testRule } from '../../support/rule-tester.ts';

await testRule('api/storage-size', {
  example: [
    'error api/storage-size manifest.yaml:6:35 spec.resources.requests.storage is "0", but must be above zero.',
  ],
});
