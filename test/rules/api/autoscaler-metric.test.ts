import { testRule } from '../../support/rule-tester.ts';

await testRule('api/autoscaler-metric', {
  example: [
    'error api/autoscaler-metric manifest.yaml:7:118 spec.metrics[0].resource.target.averageValue cannot be set together with averageUtilization.',
  ],
});
