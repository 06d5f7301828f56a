import { testRule } from '../../support/rule-tester.ts';

await testRule('api/finalizer-name', {
  example: [
    'error api/finalizer-name manifest.yaml:3:37 metadata.finalizers[0] is "cleanup", but must have a domain, as in example.com/cleanup.',
  ],
});
