import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/repeated-entry', {
  example: ['error machine-config/repeated-entry manifest.yaml:7:49 This config defines "/etc/motd" twice.'],
});
