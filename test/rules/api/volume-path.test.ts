import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-path', {
  example: [
    'error api/volume-path manifest.yaml:9:60 spec.containers[0].volumeMounts[0].subPath is "/logs", but must be a relative path.',
  ],
});
