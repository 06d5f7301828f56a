import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/discouraged', {
  example: ['warning talos-config/discouraged patch.yaml:1:33 machine.install.extensions is deprecated.'],
});
