import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-pool', {
  example: [
    'error install-config/vsphere-bad-pool install-config.yaml:6:43 controlPlane.platform.vsphere.cpus leaves 6 CPUs to be divided into sockets of 4 cores.',
  ],
});
