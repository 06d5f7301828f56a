import { testRule } from '../../support/rule-tester.ts';

await testRule('api/file-mode', {
  example: [
    'error api/file-mode manifest.yaml:6:63 spec.volumes[0].configMap.defaultMode is 644, but must be from 0 to 0777 in octal, which is 511.',
  ],
});
