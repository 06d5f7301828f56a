import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-feature-set', {
  example: [
    'error install-config/agent-feature-set install-config.yaml:6:1 featureSet is set, but the agent-based installer of OpenShift 4.19 takes none.',
  ],
});
