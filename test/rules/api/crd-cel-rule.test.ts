import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-cel-rule', {
  example: [
    'error api/crd-cel-rule manifest.yaml:16:103 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].rule does not compile, because it reads sise, which the schema does not define (it has size).',
  ],
});
