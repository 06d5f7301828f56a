import { testRule } from '../../support/rule-tester.ts';

await testRule('api/downward-api', {
  example: [
    'error api/downward-api manifest.yaml:8:59 spec.containers[0].env[0].valueFrom.fieldRef.fieldPath is "spec.hostname", but must be "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP" or "status.podIPs".',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes: [{name: facts, downwardAPI: {items: [{path: user}]}}]
`,
      'error api/downward-api manifest.yaml:7:51 template.spec.volumes[0].downwardAPI.items[0] needs fieldRef or resourceFieldRef.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes: [{name: facts, downwardAPI: {items: [{path: cpu, resourceFieldRef: {}}]}}]
`,
      'error api/downward-api manifest.yaml:7:63 template.spec.volumes[0].downwardAPI.items[0].resourceFieldRef.containerName is missing, but a volume belongs to no one container.',
      'error schema/required manifest.yaml:7:63 template.spec.volumes[0].downwardAPI.items[0].resourceFieldRef.resource is missing, but a PodTemplate needs it.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes:
    - name: facts
      downwardAPI: {items: [{path: cpu, resourceFieldRef: {containerName: hold, resource: "cpu"}}]}
`,
      'error api/downward-api manifest.yaml:9:91 template.spec.volumes[0].downwardAPI.items[0].resourceFieldRef.resource is "cpu", but must be "limits." or "requests." and then cpu, memory, ephemeral-storage or hugepages-SIZE.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes:
    - name: facts
      downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels, apiVersion: sample}}]}
`,
      'error api/downward-api manifest.yaml:9:95 template.spec.volumes[0].downwardAPI.items[0].fieldRef.apiVersion is "sample", but must be "v1".',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  containers:
  - name: web
    image: example.com/ferry:2.1
    env: [{name: CORES, valueFrom: {resourceFieldRef: {resource: requests.cpu, divisor: .1m}}}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/downward-api manifest.yaml:9:89 spec.containers[0].env[0].valueFrom.resourceFieldRef.divisor is ".1m", but must be one unit: 1 or 1m for cpu, else 1, 1k, 1Ki, 1M, 1Mi and so on.',
    ],
  ],
});
