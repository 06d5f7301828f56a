import { agentHost, configOn, staticIp } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/rendezvous-unreachable', {
  example: [
    'warning agent/rendezvous-unreachable agent-config.yaml:3:15 rendezvousIP is "10.0.0.10", which is not in the machine network "192.0.2.0/24".',
  ],
  invalid: [
    [
      configOn('none', {
        top: 'controlPlane: {replicas: 1}\ncompute: [{name: worker, replicas: 0}]',
        agent: `hosts: [${agentHost(staticIp('10.0.0.11'))}]`,
      }),
      'error agent/rendezvous-unreachable agent-config.yaml:3:15 rendezvousIP is "10.0.0.10", which is none of the hosts\' static addresses.',
    ],
    [
      configOn('none', {
        top: 'networking: {machineNetwork: [{cidr: 192.0.2.0/24}]}',
        agent: `hosts: [${agentHost(staticIp('10.0.0.10'))}]`,
      }),
      'error agent/rendezvous-unreachable agent-config.yaml:3:15 rendezvousIP is "10.0.0.10", which is not in the machine network "192.0.2.0/24".',
    ],
  ],
});
