import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/plain-http-endpoint', {
  example: ['error talos/plain-http-endpoint patch.yaml:1:36 cluster.controlPlane.endpoint has the scheme "http".'],
});
