import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/install-config-discards-edits', {
  example: [
    'warning bootstrap/install-config-discards-edits install-config.yaml:1:1 The manifests are generated already. Unless this file is the very one that they were made from, the installer discards them and starts again.',
  ],
});
