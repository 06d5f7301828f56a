import { testRule } from '../../support/rule-tester.ts';

await testRule('api/restart-policy', {
  example: [
    'error api/restart-policy manifest.yaml:6:27 spec.template.spec.restartPolicy is "Always", but a Job needs Never or OnFailure.',
  ],
});
