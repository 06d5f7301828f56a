import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-node-metadata', {
  example: [
    'error talos-config/invalid-node-metadata patch.yaml:1:24 machine.nodeLabels["rack name"] has a key that must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
  ],
});
