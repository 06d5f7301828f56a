import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-encryption', {
  example: [
    'error talos-config/invalid-encryption patch.yaml:1:87 machine.systemDiskEncryption.state.keys[1].slot is 0, which another key has taken.',
  ],
});
