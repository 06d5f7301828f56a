import { testRule } from '../../support/rule-tester.ts';

await testRule('network/plugin-not-deployed', {
  example: [
    'warning network/plugin-not-deployed install-config.yaml:7:27 The release does not deploy "Calico", and no manifest does.',
  ],
});
