import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/monitoring-config', {
  example: [
    'error bootstrap/monitoring-config manifests/demo.yaml:6:5 The monitoring operator has no field "grafana".',
  ],
});
