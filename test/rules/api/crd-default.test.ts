import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-default', {
  example: [
    'error api/crd-default manifest.yaml:16:54 spec.versions[0].schema.openAPIV3Schema.properties.spec.default must be at least 1.',
  ],
});
