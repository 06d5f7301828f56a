import { configOn, failureDomain } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-failure-domain', {
  example: [
    'error install-config/vsphere-bad-failure-domain install-config.yaml:4:228 platform.vsphere.failureDomains[0].topology.datastore is missing or empty, but a failure domain needs it.',
  ],
  invalid: [
    [
      configOn('vsphere', { own: 'vCenter: vc.example.com\nfailureDomains: []' }),
      'error install-config/vsphere-bad-failure-domain install-config.yaml:4:12 platform.vsphere.datacenter is missing or empty, but there are no failureDomains.',
    ],
    [
      configOn('vsphere', {
        own: `failureDomains: [${failureDomain().replace('[vm]', `[${many(11, (n) => `vm${n}`)}]`)}]`,
      }),
      'error install-config/vsphere-bad-failure-domain install-config.yaml:4:283 platform.vsphere.failureDomains[0].topology.networks has 11 entries, but the limit is 10.',
    ],
    [
      configOn('vsphere', {
        own: `failureDomains: [${failureDomain()}, ${failureDomain().replace('zone: a', 'zone: b')}]`,
      }),
      'error install-config/vsphere-bad-failure-domain install-config.yaml:4:339 platform.vsphere.failureDomains[1].name repeats platform.vsphere.failureDomains[0].name.',
    ],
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
metadata: {name: demo}
platform:
  vsphere:
    apiVIPs: [10.0.0.5]
    ingressVIPs: [10.0.0.6]
    vcenters: [{server: vc.example.com, user: admin, password: example, datacenters: [dc]}]
    failureDomains:
    - name: a
      region: r
      zone: a
      server: vc.example.com
      topology:
        datacenter: dc
        computeCluster: /dc/host/c
        networks: [vm]
        datastore: ds
        template: /dc/vm/rhcos
    clusterOSImage: image
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-failure-domain install-config.yaml:19:9 platform.vsphere.failureDomains[0].topology.template is set, but so is clusterOSImage.',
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
    vcenters: [{server: vc.example.com, user: admin, password: example, datacenters: [dc]}]
    failureDomains:
    - name: a
      region: r
      zone: a
      server: vc.example.com
      topology: {datacenter: dc, computeCluster: /dc/host/c, networks: [vm], datastore: /dc/datastore/ds}
    - name: b
      region: r
      zone: a
      server: vc.example.com
      topology: {datacenter: dc, computeCluster: /dc/host/c, networks: [vm], datastore: /dc/datastore/ds}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-failure-domain install-config.yaml:17:13 platform.vsphere.failureDomains[1].zone repeats platform.vsphere.failureDomains[0].zone.',
    ],
  ],
});
