import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/partly-checked', {
  example: [
    'note talos/partly-checked patch.yaml:1:1 This Talos patch was checked without a config, so only for keys, types and single settings.',
  ],
});
