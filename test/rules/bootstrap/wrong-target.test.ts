import { configOn } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/wrong-target', {
  example: [
    'error bootstrap/wrong-target install-config.yaml:1:1 bootstrapInPlace.installationDisk is missing or empty, but a single node has to know which disk to install to.',
  ],
  invalid: [
    [
      { ...configOn('none'), options: { installTarget: 'cluster' } },
      'error bootstrap/wrong-target install-config.yaml:4:12 platform.none is set, but `create cluster` needs a platform that it can provision.',
    ],
    [
      {
        ...configOn('aws', { top: 'bootstrapInPlace: {installationDisk: /dev/sda}' }),
        options: { installTarget: 'cluster' },
      },
      'error bootstrap/wrong-target install-config.yaml:6:1 bootstrapInPlace is set, but `create cluster` cannot bootstrap in place.',
    ],
    [
      {
        ...configOn('none', { top: 'bootstrapInPlace: {installationDisk: /dev/sda}' }),
        options: { installTarget: 'single-node-ignition-config' },
      },
      'error bootstrap/wrong-target install-config.yaml:1:1 controlPlane.replicas defaults to 3, but it must be 1 to bootstrap in place.',
    ],
  ],
  valid: [configOn('none')],
});
