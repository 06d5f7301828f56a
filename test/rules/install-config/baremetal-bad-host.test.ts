import { bareMetalHost, configOn, threeHosts } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-host', {
  example: [
    'error install-config/baremetal-bad-host install-config.yaml:4:224 platform.baremetal.hosts[0].bootMode is "uefi", but it must be "UEFI", "UEFISecureBoot" or "legacy".',
  ],
  invalid: [
    [
      configOn('baremetal', {
        own: threeHosts(bareMetalHost(1, 'bootMode: UEFISecureBoot, rootDeviceHints: {deviceName: sda}', 'ipmi')),
      }),
      'error install-config/baremetal-bad-host install-config.yaml:4:208 platform.baremetal.hosts[0].bootMode is "UEFISecureBoot", but it must be another, since ipmi cannot turn secure boot on.',
      'error install-config/baremetal-bad-host install-config.yaml:4:254 platform.baremetal.hosts[0].rootDeviceHints.deviceName is "sda", but it must lie directly in /dev/ or /dev/disk/by-path/.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {baremetal: {hosts: [{name: a}]}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/baremetal-too-few-hosts install-config.yaml:4:24 platform.baremetal.hosts has hosts for only 1 of 3 masters and 0 of 3 workers.',
      'error install-config/baremetal-bad-host install-config.yaml:4:32 platform.baremetal.hosts[0].bootMACAddress is missing or empty, but a host needs it.',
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
    - name: node-2
      bootMACAddress: "52:54:00:00:00:02"
      bmc: {address: redfish-virtualmedia://bmc-2, username: admin, password: example}
    - {name: node-2}
    - name: node-3
      bootMACAddress: "52:54:00:00:00:03"
      bmc: {address: redfish-virtualmedia://bmc-3, username: admin, password: example}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, replicas: 0}]
`,
        },
      },
      'error install-config/baremetal-bad-bmc install-config.yaml:10:7 platform.baremetal.hosts[1].bmc is missing or empty, but the installer powers the host through its BMC.',
      'error install-config/baremetal-bad-host install-config.yaml:10:7 platform.baremetal.hosts[1].bootMACAddress is missing or empty, but a host needs it.',
      'error install-config/baremetal-bad-host install-config.yaml:10:14 platform.baremetal.hosts[1].name repeats platform.baremetal.hosts[0].name.',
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
    - name: node-2
      bootMACAddress: "52:54:00:00:00:02"
      bmc: {address: redfish-virtualmedia://bmc-2, username: admin, password: example}
    - {bootMACAddress: "52:54:00:00:00:02"}
    - name: node-3
      bootMACAddress: "52:54:00:00:00:03"
      bmc: {address: redfish-virtualmedia://bmc-3, username: admin, password: example}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
compute: [{name: worker, replicas: 0}]
`,
        },
      },
      'error install-config/baremetal-bad-bmc install-config.yaml:10:7 platform.baremetal.hosts[1].bmc is missing or empty, but the installer powers the host through its BMC.',
      'error install-config/baremetal-bad-host install-config.yaml:10:7 platform.baremetal.hosts[1].name is missing or empty, but a host needs it.',
      'error install-config/baremetal-bad-host install-config.yaml:10:24 platform.baremetal.hosts[1].bootMACAddress repeats platform.baremetal.hosts[0].bootMACAddress.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {baremetal: {hosts: [{name: -1, bootMACAddress: "52:54:00:00:00:02"}]}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/baremetal-too-few-hosts install-config.yaml:4:24 platform.baremetal.hosts has hosts for only 1 of 3 masters and 0 of 3 workers.',
      'error install-config/baremetal-bad-host install-config.yaml:4:39 platform.baremetal.hosts[0].name is "-1", but it must consist of lower-case letters, digits, hyphens and dots, with a letter or digit at each end.',
    ],
  ],
});
