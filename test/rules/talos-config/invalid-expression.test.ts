import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-expression', {
  example: [
    'error talos-config/invalid-expression patch.yaml:4:38 VolumeConfig.provisioning.diskSelector.match does not compile: No such key: bus.',
  ],
});
