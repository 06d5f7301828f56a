import { service } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/service-type-field', {
  example: [
    'error api/service-type-field manifest.yaml:6:32 spec.ports[0].nodePort cannot be set with the type ClusterIP.',
  ],
  invalid: [
    [
      service('type: LoadBalancer\nports: [{port: 80}]').replace(
        'name: demo',
        'name: demo, annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: all}',
      ),
      'error api/service-type-field manifest.yaml:3:94 metadata.annotations["service.beta.kubernetes.io/load-balancer-source-ranges"] is "all", but must be CIDRs with commas between them.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: weather}
spec: {type: ExternalName, externalName: weather.example.com, healthCheckNodePort: -1}
`,
      'error api/service-type-field manifest.yaml:4:84 spec.healthCheckNodePort cannot be set without the type LoadBalancer and externalTrafficPolicy: Local.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: weather}
spec: {type: ExternalName, externalName: weather.example.com, clusterIPs: [Not valid]}
`,
      'error api/service-type-field manifest.yaml:4:63 spec.clusterIPs cannot be set with the type ExternalName.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: gate}
spec: {ports: [{port: 443}], loadBalancerClass: Not valid}
`,
      'error api/service-type-field manifest.yaml:4:49 spec.loadBalancerClass cannot be set with the type ClusterIP.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: weather}
spec: {type: ExternalName, externalName: weather.example.com, loadBalancerSourceRanges: [sample]}
`,
      'error api/service-type-field manifest.yaml:4:63 spec.loadBalancerSourceRanges cannot be set with the type ExternalName.',
      'error api/ip-address manifest.yaml:4:90 spec.loadBalancerSourceRanges[0] is "sample", but must be a CIDR such as 10.0.0.0/16.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: tickets}
spec: {externalTrafficPolicy: Local}
`,
      'error api/service-ports manifest.yaml:4:1 spec.ports is missing, but a Service that is not headless needs a port.',
      'error api/service-type-field manifest.yaml:4:31 spec.externalTrafficPolicy cannot be set with the type ClusterIP.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: tickets}
spec: {type: LoadBalancer, loadBalancerClass: example.com/metal., ports: [{port: 80}]}
`,
      'error api/service-type-field manifest.yaml:4:47 spec.loadBalancerClass is "example.com/metal.", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit (after the "/").',
    ],
  ],
});
