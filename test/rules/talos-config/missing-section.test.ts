import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/missing-section', {
  example: ['error talos-config/missing-section patch.yaml:1:11 cluster.controlPlane.endpoint is missing.'],
});
