import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-source-count', {
  example: [
    'error api/volume-source-count manifest.yaml:6:40 spec.volumes[0].configMap cannot be set together with emptyDir.',
  ],
});
