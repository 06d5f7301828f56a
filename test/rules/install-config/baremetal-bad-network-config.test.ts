import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-network-config', {
  example: [
    'error install-config/baremetal-bad-network-config install-config.yaml:4:261 platform.baremetal.hosts[0].networkConfig.interfaces[0].mtu is "9000", but it must be an unquoted number.',
  ],
  invalid: [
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
      networkConfig: []
    - name: node-2
      bootMACAddress: "52:54:00:00:00:02"
      bmc: {address: redfish-virtualmedia://bmc-2, username: admin, password: example}
    - name: node-3
      bootMACAddress: "52:54:00:00:00:03"
      bmc: {address: redfish-virtualmedia://bmc-3, username: admin, password: example}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, replicas: 0}]
`,
        },
      },
      'error install-config/baremetal-bad-network-config install-config.yaml:10:7 platform.baremetal.hosts[0].networkConfig is a list, but it must be a map.',
    ],
  ],
});
