import { testRule } from '../../support/rule-tester.ts';

await testRule('api/container-role', {
  example: [
    'error api/container-role manifest.yaml:6:62 spec.initContainers[0].readinessProbe cannot be set on an init container without restartPolicy: Always.',
  ],
});
