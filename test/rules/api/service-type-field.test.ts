import { testRule } from '../../support/rule-tester.ts';

await testRule('api/service-type-field', {
  example: [
    'error api/service-type-field manifest.yaml:6:32 spec.ports[0].nodePort cannot be set with the type ClusterIP.',
  ],
});
