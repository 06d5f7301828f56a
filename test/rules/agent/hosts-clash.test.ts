import { agentHost, configOn, staticIp } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/hosts-clash', {
  example: [
    'error agent/hosts-clash agent-config.yaml:4:298 hosts[1].networkConfig.interfaces[0].ipv4.address[0].ip repeats hosts[0].networkConfig.interfaces[0].ipv4.address[0].ip.',
  ],
  invalid: [
    [
      configOn('none', { agent: `hosts: [${agentHost('hostname: a')}, ${agentHost('hostname: a', 2)}]` }),
      'error agent/hosts-clash agent-config.yaml:4:157 hosts[1].hostname repeats hosts[0].hostname.',
    ],
    [
      configOn('none', {
        agent: `hosts: [${agentHost(staticIp('172.16.0.1'), 1)}, ${agentHost(staticIp('172.16.0.1'), 2)}]`,
      }),
      'warning agent/hosts-clash agent-config.yaml:4:299 hosts[1].networkConfig.interfaces[0].ipv4.address[0].ip repeats hosts[0].networkConfig.interfaces[0].ipv4.address[0].ip.',
    ],
  ],
});
