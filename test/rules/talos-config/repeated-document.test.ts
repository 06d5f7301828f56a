import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/repeated-document', {
  example: ['error talos-config/repeated-document patch.yaml:7:7 BridgeConfig "eth0" has the name of a LinkConfig.'],
});
