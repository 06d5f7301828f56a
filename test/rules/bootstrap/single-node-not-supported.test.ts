import { configOn } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/single-node-not-supported', {
  example: [
    'error bootstrap/single-node-not-supported install-config.yaml:6:26 controlPlane.replicas is 1, but platform vsphere cannot have a single node.',
  ],
  invalid: [
    [
      configOn('external', { top: 'controlPlane: {replicas: 1}' }),
      'error bootstrap/single-node-not-supported install-config.yaml:6:26 controlPlane.replicas is 1, but platform external has a single node only with bootstrapInPlace.',
    ],
  ],
  valid: [
    configOn('external', { top: 'controlPlane: {replicas: 1}\nbootstrapInPlace: {installationDisk: /dev/sda}' }),
    configOn('vsphere', { top: 'controlPlane: {replicas: 1}', release: '4.17' }),
    configOn('aws', { top: 'controlPlane: {replicas: 1}' }),
  ],
});
