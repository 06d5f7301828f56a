import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-ignores-field', {
  example: [
    'warning install-config/agent-ignores-field install-config.yaml:6:16 controlPlane.hyperthreading is set, but the agent-based installer ignores it.',
  ],
});
