import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-unsupported-platform', {
  example: [
    'error install-config/agent-unsupported-platform install-config.yaml:4:12 platform.aws is not a platform of the agent-based installer in OpenShift 4.21.',
  ],
});
