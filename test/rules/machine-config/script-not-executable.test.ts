import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/script-not-executable', {
  example: [
    'warning machine-config/script-not-executable manifest.yaml:7:57 A unit runs "/usr/local/bin/demo", but its mode is 0644.',
  ],
});
