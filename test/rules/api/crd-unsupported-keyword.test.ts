import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-unsupported-keyword', {
  example: [
    'error api/crd-unsupported-keyword manifest.yaml:16:67 spec.versions[0].schema.openAPIV3Schema.properties.spec.uniqueItems is not supported in a CRD.',
  ],
});
