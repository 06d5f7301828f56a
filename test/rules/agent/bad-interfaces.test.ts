import { configOn, staticIp } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-interfaces', {
  example: [
    'error agent/bad-interfaces agent-config.yaml:4:48 hosts[0].interfaces[0].macAddress is "52-54-00-00-00-01", but it must be six pairs of digits with colons between.',
  ],
  invalid: [
    [
      configOn('none', {
        agent: `hosts: [{interfaces: [{name: a, macAddress: '52:54:00:00:00:01'}, {name: a, macAddress: '52:54:00:00:00:02'}], ${staticIp('10.0.0.10')}}]`,
      }),
      'error agent/bad-interfaces agent-config.yaml:4:74 hosts[0].interfaces[1].name repeats hosts[0].interfaces[0].name.',
    ],
    [
      configOn('none', {
        agent: `hosts: [{interfaces: [{macAddress: '52:54:00:00:00:01'}, {macAddress: '52:54:00:00:00:02'}], ${staticIp('10.0.0.10')}}]`,
      }),
      'error agent/bad-interfaces agent-config.yaml:4:58 hosts[0].interfaces[1].name is missing, and so is that of another interface.',
    ],
  ],
  valid: [
    configOn('none', {
      agent: `hosts: [{interfaces: [{name: a, macAddress: '52-54-00-00-00-01'}, {name: a, macAddress: '52:54:00:00:00:02'}]}]`,
    }),
  ],
});
