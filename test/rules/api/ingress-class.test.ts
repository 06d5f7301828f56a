import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ingress-class', {
  example: [
    'error api/ingress-class manifest.yaml:4:93 spec.parameters.namespace cannot be set with the scope Cluster.',
  ],
});
