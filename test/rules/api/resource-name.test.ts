import { testRule } from '../../support/rule-tester.ts';

await testRule('api/resource-name', {
  example: [
    'error api/resource-name manifest.yaml:8:26 A key of spec.containers[0].resources.limits is "gpu", but must be cpu, memory, ephemeral-storage or hugepages-SIZE, or have a domain as in example.com/gpu.',
  ],
});
