import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/missing-key', {
  example: ['error talos-config/missing-key patch.yaml:1:1 Layer2VIPConfig.link is missing.'],
});
