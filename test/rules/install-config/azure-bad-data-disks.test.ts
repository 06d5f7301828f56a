import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-data-disks', {
  example: [
    'error install-config/azure-bad-data-disks install-config.yaml:7:117 controlPlane.platform.azure.dataDisks[0].nameSuffix is "data", but it must equal controlPlane.diskSetup[0].etcd.platformDiskID.',
  ],
});
