import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/install-config-discards-edits', {
  example: [
    'warning bootstrap/install-config-discards-edits install-config.yaml:1:1 The manifests are generated already. This file makes the installer discard them and start again.',
  ],
});
