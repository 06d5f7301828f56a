import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/out-of-range', {
  example: ['error talos-config/out-of-range patch.yaml:5:9 VLANConfig.vlanID is "5000", but must be from 1 to 4094.'],
});
