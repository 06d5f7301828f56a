import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-runtime-spec', {
  example: [
    'error talos-config/invalid-runtime-spec patch.yaml:1:86 machine.baseRuntimeSpecOverrides.process.rlimits[0].hard is a string, but must be a number.',
  ],
});
