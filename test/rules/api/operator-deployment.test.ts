import { testRule } from '../../support/rule-tester.ts';

await testRule('api/operator-deployment', {
  example: [
    'warning api/operator-deployment manifest.yaml:15:88 spec.install.spec.deployments[0].spec.template.spec.containers[0].imagePullPolicy is "always", but a Deployment takes "Always", "IfNotPresent" or "Never".',
  ],
});
