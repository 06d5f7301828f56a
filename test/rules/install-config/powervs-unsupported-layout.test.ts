import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/powervs-unsupported-layout', {
  example: [
    'warning install-config/powervs-unsupported-layout install-config.yaml:9:38 networking.machineNetwork[0].cidr is "192.168.0.0/16", but it must be a /24 on PowerVS.',
  ],
  invalid: [
    [
      configOn('powervs', {
        top: 'controlPlane: {architecture: amd64}\ncompute: [{name: worker, architecture: amd64}]',
      }),
      'warning install-config/powervs-unsupported-layout install-config.yaml:7:30 controlPlane.architecture is "amd64", but it must be ppc64le on PowerVS.',
      'warning install-config/powervs-unsupported-layout install-config.yaml:8:40 compute[0].architecture is "amd64", but it must be ppc64le on PowerVS.',
    ],
  ],
});
