import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-unknown-vcenter', {
  example: [
    'error install-config/vsphere-unknown-vcenter install-config.yaml:4:215 platform.vsphere.failureDomains[0].server is "vc.example.com", but it must be the server of an entry in vcenters.',
  ],
  invalid: [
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
    vcenters: [{server: vc.example.com, user: admin, password: example, datacenters: [other]}]
    failureDomains:
    - name: a
      region: r
      zone: a
      server: vc.example.com
      topology: {datacenter: dc, computeCluster: /dc/host/c, networks: [vm], datastore: /dc/datastore/ds}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
        options: { release: '4.22' },
      },
      'error install-config/vsphere-unknown-vcenter install-config.yaml:14:30 platform.vsphere.failureDomains[0].topology.datacenter is "dc", but it must be among its vCenter\'s datacenters.',
    ],
  ],
});
