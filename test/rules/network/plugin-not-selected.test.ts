import { testRule } from '../../support/rule-tester.ts';

await testRule('network/plugin-not-selected', {
  example: [
    'warning network/plugin-not-selected install-config.yaml:1:1 networkType is OVNKubernetes, but Installation default deploys another plugin.',
  ],
});
