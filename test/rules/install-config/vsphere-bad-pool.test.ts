import { configOn, failureDomain } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-pool', {
  example: [
    'error install-config/vsphere-bad-pool install-config.yaml:6:43 controlPlane.platform.vsphere.cpus leaves 6 CPUs to be divided into sockets of 4 cores.',
  ],
  invalid: [
    [
      configOn('vsphere', { top: 'controlPlane: {platform: {vsphere: {memoryMB: -1, zones: [a, a, b]}}}' }),
      'error install-config/vsphere-bad-pool install-config.yaml:6:47 controlPlane.platform.vsphere.memoryMB is -1, but it must be at least 0.',
      'error install-config/vsphere-bad-pool install-config.yaml:6:62 controlPlane.platform.vsphere.zones[1] repeats controlPlane.platform.vsphere.zones[0].',
      'error install-config/vsphere-bad-pool install-config.yaml:6:65 controlPlane.platform.vsphere.zones[2] is "b", but it must be the name of a failure domain.',
    ],
    [
      configOn('vsphere', {
        own: `failureDomains: [${failureDomain('', undefined, '1st')}]`,
        top: 'controlPlane: {platform: {vsphere: {zones: [1st]}}}',
      }),
      'error install-config/vsphere-bad-pool install-config.yaml:6:45 controlPlane.platform.vsphere.zones[0] is "1st", but it must be a lower-case DNS name of at most 54 characters, with a letter first.',
    ],
  ],
});
