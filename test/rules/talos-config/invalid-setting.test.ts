import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-setting', {
  example: [
    'error talos-config/invalid-setting patch.yaml:1:17 machine.type is "master", but must be controlplane, worker, init or join.',
  ],
});
