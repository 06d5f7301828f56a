import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-data-disks', {
  example: [
    'error install-config/vsphere-bad-data-disks install-config.yaml:6:49 controlPlane.platform.vsphere.dataDisks[0].sizeGiB is missing, but it must lie between 1 and 16384.',
  ],
});
