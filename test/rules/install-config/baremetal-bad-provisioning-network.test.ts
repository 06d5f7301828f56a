import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-provisioning-network', {
  example: [
    'error install-config/baremetal-bad-provisioning-network install-config.yaml:4:521 platform.baremetal.provisioningNetworkCIDR is "10.0.1.0/24", but it must not overlap the default machine network "10.0.0.0/16".',
  ],
  invalid: [
    [
      configOn('baremetal', { own: "provisioningNetworkCIDR: 172.22.0.1/24\nadditionalNTPServers: ['ntp server']" }),
      'error install-config/baremetal-bad-provisioning-network install-config.yaml:4:521 platform.baremetal.provisioningNetworkCIDR is "172.22.0.1/24", but it must have no host bits set.',
      'error install-config/baremetal-bad-provisioning-network install-config.yaml:4:559 platform.baremetal.additionalNTPServers[0] is "ntp server", but it must be an IP address or a lower-case domain.',
    ],
    [
      configOn('baremetal', { own: "provisioningNetworkCIDR: 'fd03::/48'" }),
      'error install-config/baremetal-bad-provisioning-network install-config.yaml:4:521 platform.baremetal.provisioningNetworkCIDR is "fd03::/48", but it must be no larger than a /64.',
    ],
    [
      configOn('baremetal', { own: "provisioningDHCPRange: '172.22.0.10'" }),
      'error install-config/baremetal-bad-provisioning-network install-config.yaml:4:519 platform.baremetal.provisioningDHCPRange is "172.22.0.10", but it must be two addresses of the provisioning network "172.22.0.0/24".',
    ],
    [
      configOn('baremetal', { own: "provisioningDHCPRange: '172.22.0.3,172.22.0.100'" }),
      'error install-config/baremetal-bad-provisioning-network install-config.yaml:4:12 platform.baremetal.clusterProvisioningIP defaults to "172.22.0.3", but it must lie outside the DHCP range "172.22.0.3,172.22.0.100".',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  baremetal:
    hosts:
    - name: node-1
      bootMACAddress: "52:54:00:00:00:01"
      bmc: {address: redfish-virtualmedia://bmc-1, username: admin, password: example}
    - name: node-2
      bootMACAddress: "52:54:00:00:00:02"
      bmc: {address: redfish-virtualmedia://bmc-2, username: admin, password: example}
    - name: node-3
      bootMACAddress: "52:54:00:00:00:03"
      bmc: {address: redfish-virtualmedia://bmc-3, username: admin, password: example}
    provisioningNetworkCIDR: 172.22.0.0/29
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, replicas: 0}]
`,
        },
      },
      'error install-config/baremetal-bad-provisioning-network install-config.yaml:16:30 platform.baremetal.provisioningNetworkCIDR is "172.22.0.0/29", but it must have room for the default DHCP range, which starts at its tenth address.',
    ],
  ],
});
