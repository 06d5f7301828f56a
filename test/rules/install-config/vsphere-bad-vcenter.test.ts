import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-vcenter', {
  example: [
    'error install-config/vsphere-bad-vcenter install-config.yaml:4:79 platform.vsphere.vcenters[0].password is missing or empty, but a vCenter needs it.',
  ],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {vsphere: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-failure-domain install-config.yaml:4:12 platform.vsphere.failureDomains is missing or empty, but the installer needs one.',
      'error install-config/vsphere-bad-vcenter install-config.yaml:4:12 platform.vsphere.vcenters is missing or empty, but the installer needs a vCenter.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata:
  name: demo
platform:
  vsphere:
    apiVIPs:
    - 10.0.0.5
    ingressVIPs:
    - 10.0.0.6
    vcenters:
    - server: ::/0
      user: admin
      datacenters:
      - dc
    failureDomains:
    - name: a
      region: r
      zone: a
      server: vc.example.com
      topology:
        datacenter: dc
        computeCluster: /dc/host/c
        networks:
        - vm
        datastore: /dc/datastore/ds
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-vcenter install-config.yaml:12:7 platform.vsphere.vcenters[0].password is missing or empty, but a vCenter needs it.',
      'error install-config/vsphere-bad-vcenter install-config.yaml:12:15 platform.vsphere.vcenters[0].server is "::/0", but it must be an IP address or a lower-case host name, with no scheme or port.',
      'error install-config/vsphere-unknown-vcenter install-config.yaml:20:15 platform.vsphere.failureDomains[0].server is "vc.example.com", but it must be the server of an entry in vcenters.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  vsphere:
    apiVIPs: [10.0.0.5]
    ingressVIPs: [10.0.0.6]
    vcenters:
    - {server: vc.example.com, user: admin, password: example, datacenters: [dc]}
    - {server: vc2.example.com, user: admin, password: example, datacenters: [dc]}
    failureDomains:
    - name: a
      region: r
      zone: a
      server: vc.example.com
      topology: {datacenter: dc, computeCluster: /dc/host/c, networks: [vm], datastore: /dc/datastore/ds}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
        options: { release: '4.16' },
      },
      'error install-config/vsphere-bad-vcenter install-config.yaml:8:5 platform.vsphere.vcenters has 2 entries, but the limit is 1.',
    ],
  ],
});
