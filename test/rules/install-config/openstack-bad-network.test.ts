import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/openstack-bad-network', {
  example: [
    'error install-config/openstack-bad-network install-config.yaml:4:68 platform.openstack.controlPlanePort.fixedIPs[0].subnet.id is "nodes", but it must be a version 4 UUID.',
  ],
  invalid: [
    [
      configOn('openstack', {
        own: `externalDNS: [dns.example.com]\ncontrolPlanePort: {fixedIPs: [${many(3, (n) => `{subnet: {name: s${n}}}`)}]}`,
      }),
      'error install-config/openstack-bad-network install-config.yaml:4:38 platform.openstack.externalDNS[0] is "dns.example.com", but it must be an IP address.',
      'error install-config/openstack-bad-network install-config.yaml:4:75 platform.openstack.controlPlanePort.fixedIPs has 3 entries, but the limit is 2.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {openstack: {controlPlanePort: {}}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/openstack-bad-network install-config.yaml:4:24 platform.openstack.controlPlanePort.fixedIPs is missing or empty, but the port needs a subnet.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {openstack: {controlPlanePort: {fixedIPs: [{}]}}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/openstack-bad-network install-config.yaml:4:54 platform.openstack.controlPlanePort.fixedIPs[0].subnet has neither an id nor a name.',
    ],
  ],
});
