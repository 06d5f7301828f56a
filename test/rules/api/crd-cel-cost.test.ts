import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-cel-cost', {
  example: [
    'error api/crd-cel-cost manifest.yaml:16:89 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].rule may cost more than the server allows one rule (10000000 units).',
  ],
});
