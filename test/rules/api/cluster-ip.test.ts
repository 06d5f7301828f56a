import { service } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/cluster-ip', {
  example: [
    'error api/cluster-ip manifest.yaml:6:14 spec.clusterIP is "None", but a LoadBalancer Service cannot be headless.',
  ],
  invalid: [
    [
      service('clusterIP: None\nclusterIPs: [None, 172.30.0.9]'),
      'error api/cluster-ip manifest.yaml:6:22 spec.clusterIPs[1] cannot follow "None".',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: ledger}
spec: {clusterIP: 1-0}
`,
      'error api/service-ports manifest.yaml:4:1 spec.ports is missing, but a Service that is not headless needs a port.',
      'error api/cluster-ip manifest.yaml:4:19 spec.clusterIP is "1-0", but must be an IP address or "None".',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: radio}
spec: {clusterIP: 172.30.0.20, clusterIPs: [172.30.0.20, fd02::20], ports: [{port: 8000}]}
`,
      'error api/cluster-ip manifest.yaml:4:1 spec.ipFamilyPolicy is not set, but two families need PreferDualStack or RequireDualStack.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: radio}
spec: {clusterIPs: ["."], ipFamilyPolicy: RequireDualStack, ports: [{port: 8000}]}
`,
      'error api/cluster-ip manifest.yaml:4:1 spec.clusterIP is not set, but must be the first of clusterIPs.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: radio}
spec:
  clusterIP: 172.30.0.20
  clusterIPs: [172.30.0.20, fd02::20]
  ipFamilies: [IPv4, IPv4]
  ipFamilyPolicy: RequireDualStack
  ports: [{port: 8000}]
`,
      'error api/cluster-ip manifest.yaml:6:29 spec.clusterIPs[1] is "fd02::20", but ipFamilies asks for IPv4.',
      'error api/repeated-entry manifest.yaml:7:22 spec.ipFamilies[1] repeats the value "IPv4" of spec.ipFamilies[0].',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: radio}
spec:
  clusterIP: 172.30.0.20
  clusterIPs: [172.30.0.20, 172.30.0.20]
  ipFamilyPolicy: RequireDualStack
  ports: [{port: 8000}]
`,
      'error api/cluster-ip manifest.yaml:6:29 spec.clusterIPs[1] is "172.30.0.20", but the Service has an IPv4 address already.',
    ],
  ],
});
