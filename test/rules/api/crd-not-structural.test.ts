import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-not-structural', {
  example: [
    'error api/crd-not-structural manifest.yaml:16:45 spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.type is missing, but each field and item needs a type.',
  ],
});
