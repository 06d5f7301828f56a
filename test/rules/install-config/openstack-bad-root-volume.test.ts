import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/openstack-bad-root-volume', {
  example: [
    'error install-config/openstack-bad-root-volume install-config.yaml:6:39 controlPlane.platform.openstack.rootVolume.types is missing or empty, but a root volume needs a type.',
  ],
});
