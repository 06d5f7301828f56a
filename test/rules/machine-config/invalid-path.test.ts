import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-path', {
  example: ['error machine-config/invalid-path manifest.yaml:9:16 The path "etc/motd" is relative.'],
});
