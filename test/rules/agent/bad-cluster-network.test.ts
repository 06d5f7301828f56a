import { configOn } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-cluster-network', {
  example: [
    'error agent/bad-cluster-network install-config.yaml:6:65 networking.clusterNetwork[0].hostPrefix is 26, but it must be at most 25 for the agent-based installer.',
  ],
  invalid: [
    [
      configOn('none', {
        agent: '',
        release: '4.20',
        top: 'networking: {clusterNetwork: [{cidr: 10.128.0.0/21, hostPrefix: 23}]}',
      }),
      'error agent/bad-cluster-network install-config.yaml:6:65 networking.clusterNetwork[0].hostPrefix is 23, but it must divide the /21 into a subnet for each of 6 hosts.',
    ],
    [
      configOn('none', {
        agent: '',
        release: '4.20',
        top: 'networking: {networkType: Cilium, clusterNetwork: [{cidr: 10.128.0.0/14}]}',
      }),
      'error agent/bad-cluster-network install-config.yaml:6:52 networking.clusterNetwork[0].hostPrefix is missing, but it must divide the /14 into a subnet for each of 6 hosts.',
    ],
  ],
  valid: [
    configOn('none', {
      agent: '',
      release: '4.20',
      top: 'networking: {clusterNetwork: [{cidr: 10.128.0.0/20, hostPrefix: 23}]}',
    }),
    configOn('none', {
      agent: '',
      release: '4.19',
      top: 'networking: {clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 26}]}',
    }),
  ],
});
