import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/in-no-pool', {
  example: ['error machine-config/in-no-pool manifests/demo.yaml:3:76 No pool selects the role "control-plane".'],
});
