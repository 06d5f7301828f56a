import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/openstack-bad-root-volume', {
  example: [
    'error install-config/openstack-bad-root-volume install-config.yaml:6:39 controlPlane.platform.openstack.rootVolume.types is missing or empty, but a root volume needs a type.',
  ],
  invalid: [
    [
      configOn('openstack', {
        own: 'defaultMachinePlatform: {zones: [a, b, c], rootVolume: {size: 100, types: [fast, slow]}}',
      }),
      'error install-config/openstack-bad-root-volume install-config.yaml:4:67 platform.openstack.defaultMachinePlatform.rootVolume.zones is missing or empty, but the pool has zones.',
      'error install-config/openstack-bad-root-volume install-config.yaml:4:91 platform.openstack.defaultMachinePlatform.rootVolume.types has 2 entries, but the pool has 3 zones.',
    ],
  ],
});
