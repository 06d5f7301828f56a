import { testRule } from '../../support/rule-tester.ts';

await testRule('api/host-port', {
  example: [
    'error api/host-port manifest.yaml:9:45 spec.containers[0].ports[0].hostPort is 80, but with hostNetwork it must be the containerPort, 8080.',
  ],
});
