import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-mount', {
  example: [
    'error api/volume-mount manifest.yaml:9:69 spec.containers[0].volumeMounts[0].mountPropagation is "Bidirectional", but the container is not privileged.',
  ],
});
