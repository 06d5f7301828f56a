import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-hosts', {
  example: [
    'error install-config/vsphere-bad-hosts install-config.yaml:4:333 platform.vsphere.hosts has 0 bootstrap hosts, but the install needs exactly 1.',
  ],
  invalid: [
    [
      configOn('vsphere', {
        own: 'hosts: [{role: bootstrap, failureDomain: b, networkDevice: {ipAddrs: [10.0.0.9/16], gateway: router, nameservers: [10.0.0.1, 10.0.0.2, 10.0.0.3, 10.0.0.4]}}]',
      }),
      'error install-config/vsphere-bad-hosts install-config.yaml:4:333 platform.vsphere.hosts has 0 compute hosts, but the install needs exactly 3.',
      'error install-config/vsphere-bad-hosts install-config.yaml:4:333 platform.vsphere.hosts has 0 control-plane hosts, but the install needs exactly 3.',
      'error install-config/vsphere-bad-hosts install-config.yaml:4:374 platform.vsphere.hosts[0].failureDomain is "b", but it must be "a".',
      'error install-config/vsphere-bad-hosts install-config.yaml:4:426 platform.vsphere.hosts[0].networkDevice.gateway is "router", but it must be an IP address.',
      'error install-config/vsphere-bad-hosts install-config.yaml:4:434 platform.vsphere.hosts[0].networkDevice.nameservers has 4 entries, but the limit is 3.',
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
    hosts: [{}]
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-hosts install-config.yaml:15:13 platform.vsphere.hosts[0].networkDevice.ipAddrs is missing or empty, but a host needs it.',
      'error install-config/vsphere-bad-hosts install-config.yaml:15:13 platform.vsphere.hosts[0].role is missing or empty, but a host needs it.',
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
    hosts: [{role: Bad_x, networkDevice: {ipAddrs: [10.0.1.1/16]}}]
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/vsphere-bad-hosts install-config.yaml:15:20 platform.vsphere.hosts[0].role is "Bad_x", but it must be "bootstrap", "control-plane" or "compute".',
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
    hosts:
    - {role: bootstrap, networkDevice: {ipAddrs: [0]}}
    - {role: control-plane, networkDevice: {ipAddrs: [10.0.1.2/16]}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
controlPlane: {replicas: 1}
compute: [{name: worker, replicas: 0}]
`,
        },
      },
      'error install-config/vsphere-bad-hosts install-config.yaml:16:51 platform.vsphere.hosts[0].networkDevice.ipAddrs[0] is "0", but it must be an address with its prefix, such as 192.0.2.10/24.',
      'error bootstrap/single-node-not-supported install-config.yaml:19:26 controlPlane.replicas is 1, but platform vsphere cannot have a single node.',
    ],
  ],
});
