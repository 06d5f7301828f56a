import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-versions', {
  example: [
    'error api/crd-versions manifest.yaml:8:3 spec.versions has 0 versions with storage: true, but needs exactly one.',
  ],
});
