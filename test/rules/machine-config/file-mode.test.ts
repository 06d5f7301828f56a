import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/file-mode', {
  example: [
    'error machine-config/file-mode manifest.yaml:9:33 Mode 644 is decimal, which makes it 01204: above the highest mode, 0777.',
  ],
});
