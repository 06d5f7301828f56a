import { testRule } from '../../support/rule-tester.ts';

await testRule('api/service-traffic', {
  example: [
    'error api/service-traffic manifest.yaml:7:54 spec.sessionAffinityConfig.clientIP.timeoutSeconds is 604800, but must be from 1 to 86400.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Service
metadata: {name: weather}
spec: {type: ExternalName, externalName: weather.example.com, trafficDistribution: Not valid}
`,
      'error api/service-traffic manifest.yaml:4:84 spec.trafficDistribution is "Not valid", but must be "PreferClose", "PreferSameZone" or "PreferSameNode".',
    ],
    [
      `apiVersion: v1
kind: Service
metadata:
  name: tickets
  annotations: {service.kubernetes.io/topology-mode: Auto, service.kubernetes.io/topology-aware-hints: 0%}
spec: {ports: [{port: 80}]}
`,
      'error api/service-traffic manifest.yaml:5:54 metadata.annotations["service.kubernetes.io/topology-mode"] is "Auto", but service.kubernetes.io/topology-aware-hints is "0%".',
    ],
  ],
});
