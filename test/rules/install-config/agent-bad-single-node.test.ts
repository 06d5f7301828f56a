import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-bad-single-node', {
  example: [
    'error install-config/agent-bad-single-node install-config.yaml:1:1 compute[0].replicas defaults to 3, but it must be 0 beside a single control-plane node.',
  ],
  invalid: [
    [
      configOn('baremetal', { agent: '', top: 'controlPlane: {replicas: 1}' }),
      'error install-config/agent-bad-single-node install-config.yaml:4:12 platform.baremetal cannot hold a single control-plane node.',
      'error agent/hosts-exceed-replicas install-config.yaml:6:36 compute[0].replicas is 0, but 2 worker hosts are listed.',
    ],
    [
      configOn('none', {
        agent: '',
        top: 'controlPlane: {replicas: 1}\ncompute: [{name: worker, replicas: 0}]\nnetworking: {networkType: Calico}',
      }),
      'error install-config/agent-bad-single-node install-config.yaml:8:27 networking.networkType is "Calico", but it must be OVNKubernetes on a single node.',
    ],
  ],
});
