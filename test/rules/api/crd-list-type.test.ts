import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-list-type', {
  example: [
    'error api/crd-list-type manifest.yaml:16:89 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys[0] is "name", but a key must be required or have a default.',
  ],
});
