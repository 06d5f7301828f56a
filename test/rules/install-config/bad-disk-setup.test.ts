import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-disk-setup', {
  example: [
    'error install-config/bad-disk-setup install-config.yaml:7:28 controlPlane.diskSetup[0].etcd is missing or empty, but type is "etcd".',
  ],
});
