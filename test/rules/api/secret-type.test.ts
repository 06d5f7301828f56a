import { testRule } from '../../support/rule-tester.ts';

await testRule('api/secret-type', {
  example: ['error api/secret-type manifest.yaml:4:7 type is "kubernetes.io/tls", but the data has no tls.key.'],
});
