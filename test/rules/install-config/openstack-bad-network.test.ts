import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/openstack-bad-network', {
  example: [
    'error install-config/openstack-bad-network install-config.yaml:4:68 platform.openstack.controlPlanePort.fixedIPs[0].subnet.id is "nodes", but it must be a version 4 UUID.',
  ],
});
