import { testRule } from '../../support/rule-tester.ts';

await testRule('api/cluster-ip', {
  example: [
    'error api/cluster-ip manifest.yaml:6:14 spec.clusterIP is "None", but a LoadBalancer Service cannot be headless.',
  ],
});
