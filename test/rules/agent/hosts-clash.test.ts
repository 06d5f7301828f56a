import { agentHost, configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/hosts-clash', {
  example: [
    'warning agent/hosts-clash agent-config.yaml:4:298 hosts[1].networkConfig.interfaces[0].ipv4.address[0].ip repeats hosts[0].networkConfig.interfaces[0].ipv4.address[0].ip.',
  ],
  invalid: [
    [
      configOn('none', { agent: `hosts: [${agentHost('hostname: a')}, ${agentHost('hostname: a', 2)}]` }),
      'warning agent/hosts-clash agent-config.yaml:4:157 hosts[1].hostname repeats hosts[0].hostname.',
    ],
  ],
});
