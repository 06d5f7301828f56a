import { configOn, failureDomain } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-topology', {
  example: [
    'error install-config/vsphere-bad-topology install-config.yaml:4:310 platform.vsphere.failureDomains[0].topology.datastore is "/dc/ds", but it must have the form /DATACENTER/datastore/NAME.',
  ],
  invalid: [
    [
      configOn('vsphere', {
        own: `failureDomains: [${failureDomain('', 'datastore: /dc/datastore/ds, resourcePool: /dc/host/c')}]`,
      }),
      'error install-config/vsphere-bad-topology install-config.yaml:4:342 platform.vsphere.failureDomains[0].topology.resourcePool is "/dc/host/c", but it must have the form /DATACENTER/host/CLUSTER/Resources.',
    ],
    [
      configOn('vsphere', {
        own: `failureDomains: [${failureDomain('', 'datastore: /dc/datastore/ds, resourcePool: /dc/host/other/Resources, tagIDs: [web]')}]`,
      }),
      'error install-config/vsphere-bad-topology install-config.yaml:4:342 platform.vsphere.failureDomains[0].topology.resourcePool is "/dc/host/other/Resources", but it must lie in the cluster "/dc/host/c".',
      'error install-config/vsphere-bad-topology install-config.yaml:4:377 platform.vsphere.failureDomains[0].topology.tagIDs[0] is "web", but it must have the form urn:vmomi:InventoryServiceTag:UUID:GLOBAL.',
    ],
    [
      configOn('vsphere', {
        own: `failureDomains: [${failureDomain('', `datastore: /dc/datastore/ds, tagIDs: [${many(11, () => "'urn:vmomi:InventoryServiceTag:00000000-0000-4000-8000-000000000000:GLOBAL'")}]`)}]`,
      }),
      'error install-config/vsphere-bad-topology install-config.yaml:4:328 platform.vsphere.failureDomains[0].topology.tagIDs has 11 entries, but the limit is 10.',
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
    - server: vc.example.com
      user: admin
      password: example
      datacenters:
      - dc
    failureDomains:
    - name: a
      region: r
      zone: a
      server: vc.example.com
      topology:
        datacenter: ::/0
        computeCluster: /dc/host/c
        networks:
        - vm
        datastore: /dc/ds
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-topology install-config.yaml:24:25 platform.vsphere.failureDomains[0].topology.computeCluster is "/dc/host/c", but it must lie in the datacenter "::/0".',
      'error install-config/vsphere-bad-topology install-config.yaml:27:20 platform.vsphere.failureDomains[0].topology.datastore is "/dc/ds", but it must have the form /DATACENTER/datastore/NAME.',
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
    vcenters: [{server: vc.example.com, user: admin, datacenters: [dc]}]
    failureDomains:
    - name: a
      region: r
      zone: a
      server: vc.example.com
      topology: {datacenter: 0, networks: [vm], datastore: /dc/datastore/ds}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-vcenter install-config.yaml:8:16 platform.vsphere.vcenters[0].password is missing or empty, but a vCenter needs it.',
      'error install-config/vsphere-bad-failure-domain install-config.yaml:14:7 platform.vsphere.failureDomains[0].topology.computeCluster is missing or empty, but a failure domain needs it.',
      'error install-config/vsphere-bad-topology install-config.yaml:14:60 platform.vsphere.failureDomains[0].topology.datastore is "/dc/datastore/ds", but it must lie in the datacenter "0".',
    ],
  ],
});
