import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/repeated-entry', {
  example: [
    'error api/repeated-entry manifest.yaml:5:23 spec.containers[0].name repeats the value "app" of spec.initContainers[0].name.',
  ],
  invalid: [
    [
      withSpec(
        'admissionregistration.k8s.io/v1',
        'ValidatingAdmissionPolicyBinding',
      )(
        'policyName: a, validationActions: [Deny, Deny], matchResources: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments], resourceNames: [a, a]}]}',
      ),
      'error api/repeated-entry manifest.yaml:4:49 spec.validationActions[1] repeats the value "Deny" of spec.validationActions[0].',
      'error api/repeated-entry manifest.yaml:4:195 spec.matchResources.resourceRules[0].resourceNames[1] repeats the value "a" of spec.matchResources.resourceRules[0].resourceNames[0].',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: demo}
spec:
  containers:
  - name: app
    image: example.com/app:1
    ports: [{name: a, containerPort: 1}, {name: a, containerPort: 2}]
`,
      'error api/repeated-entry manifest.yaml:8:49 spec.containers[0].ports[1].name repeats the value "a" of spec.containers[0].ports[0].name.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: gate}
spec: {ports: [{port: 443}, {port: 443}]}
`,
      'error api/service-ports manifest.yaml:4:16 spec.ports[0].name is missing, but each of several ports needs one.',
      'error api/repeated-entry manifest.yaml:4:29 spec.ports[1] repeats port 443, and the protocol, of spec.ports[0].',
      'error api/service-ports manifest.yaml:4:29 spec.ports[1].name is missing, but each of several ports needs one.',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: radio}
spec: {ipFamilies: [IPv4, IPv4], ipFamilyPolicy: RequireDualStack, ports: [{port: 8000}]}
`,
      'error api/repeated-entry manifest.yaml:4:27 spec.ipFamilies[1] repeats the value "IPv4" of spec.ipFamilies[0].',
    ],
    [
      `apiVersion: v1
kind: LimitRange
spec: {limits: [{type: Pod}, {type: Pod}]}
`,
      'error api/repeated-entry manifest.yaml:3:37 spec.limits[1].type repeats the value "Pod" of spec.limits[0].type.',
    ],
    [
      `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: csi.example.com
allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [north, north]}]}]
`,
      'error api/repeated-entry manifest.yaml:5:97 allowedTopologies[0].matchLabelExpressions[0].values[1] repeats the value "north" of allowedTopologies[0].matchLabelExpressions[0].values[0].',
    ],
    [
      `apiVersion: v1
kind: Node
metadata: {name: node-1.example.com}
spec: {taints: [{key: dedicated, effect: NoSchedule}, {key: dedicated, effect: NoSchedule}]}
`,
      'error api/repeated-entry manifest.yaml:4:55 spec.taints[1] repeats the key and effect of spec.taints[0].',
    ],
    [
      `apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: csi.example.com}
spec: {tokenRequests: [{audience: storage}, {audience: storage}]}
`,
      'error api/repeated-entry manifest.yaml:4:45 spec.tokenRequests[1] repeats the audience of spec.tokenRequests[0].',
    ],
    [
      `apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: kata
scheduling: {tolerations: [{key: sandbox, operator: Exists}, {key: sandbox, operator: Exists}]}
`,
      'error api/repeated-entry manifest.yaml:5:62 scheduling.tolerations[1] repeats the toleration of scheduling.tolerations[0].',
    ],
    [
      `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast}
provisioner: csi.example.com
allowedTopologies:
- matchLabelExpressions:
  - {key: topology.kubernetes.io/zone, values: [north]}
  - {key: topology.kubernetes.io/zone, values: [north]}
`,
      'error api/repeated-entry manifest.yaml:8:11 allowedTopologies[0].matchLabelExpressions[1].key repeats the value "topology.kubernetes.io/zone" of allowedTopologies[0].matchLabelExpressions[0].key.',
    ],
    [
      `apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: radio-1}
addressType: IPv4
ports: [{name: voice}, {name: voice}]
`,
      'error api/repeated-entry manifest.yaml:5:24 ports[1] repeats the name of ports[0].',
    ],
    [
      `apiVersion: v1
kind: Service
metadata: {name: tickets}
spec: {ports: [{name: dns, port: 53}, {name: dns}]}
`,
      'error schema/required manifest.yaml:4:39 spec.ports[1].port is missing, but a Service needs it.',
      'error api/repeated-entry manifest.yaml:4:46 spec.ports[1].name repeats the value "dns" of spec.ports[0].name.',
    ],
    [
      `apiVersion: apps/v1
kind: DaemonSet
metadata: {name: watch}
spec:
  template:
    spec:
      containers: [{name: watch, image: example.com/watch:1}]
      volumes: [{name: root}, {name: root}]
`,
      'error schema/required manifest.yaml:4:1 spec.selector is missing, but a DaemonSet needs it.',
      'error api/repeated-entry manifest.yaml:8:38 spec.template.spec.volumes[1].name repeats the value "root" of spec.template.spec.volumes[0].name.',
    ],
    [
      `apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers:
      - name: db
        image: example.com/db:16
        volumeMounts: [{name: data, mountPath: /data}, {name: data, mountPath: /data}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}
`,
      'error api/repeated-entry manifest.yaml:12:80 spec.template.spec.containers[0].volumeMounts[1].mountPath repeats the value "/data" of spec.template.spec.containers[0].volumeMounts[0].mountPath.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: customs}
webhooks:
- name: customs.example.com
  admissionReviewVersions: [v1, v1]
  sideEffects: None
  clientConfig: {service: {name: customs, namespace: harbour}}
`,
      'error api/repeated-entry manifest.yaml:6:33 webhooks[0].admissionReviewVersions[1] repeats the value "v1" of webhooks[0].admissionReviewVersions[0].',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: stamps}
webhooks:
- name: stamps.example.com
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  clientConfig: {url: https://stamps.example.com:8443/stamp}
- name: stamps.example.com
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  clientConfig: {url: https://stamps.example.com:8443/stamp}
`,
      'error api/repeated-entry manifest.yaml:9:9 webhooks[1].name repeats the value "stamps.example.com" of webhooks[0].name.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: crew-size}
spec:
  paramKind: {apiVersion: example.com/v1, kind: Berth}
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]
  matchConditions:
  - {name: named, expression: has(object.metadata.name)}
  - {name: named, expression: has(object.metadata.name)}
  variables: [{name: crew, expression: object.spec.replicas}]
  validations: [{expression: variables.crew <= params.spec.length}]
`,
      'error api/repeated-entry manifest.yaml:10:12 spec.matchConditions[1].name repeats the value "named" of spec.matchConditions[0].name.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: crew-size}
spec:
  matchConstraints:
    resourceRules: [{operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]
  variables: [{name: crew, expression: object.spec.replicas}]
  auditAnnotations:
  - {key: crew, valueExpression: string(variables.crew)}
  - {key: crew, valueExpression: string(variables.crew)}
`,
      'error api/repeated-entry manifest.yaml:10:11 spec.auditAnnotations[1].key repeats the value "crew" of spec.auditAnnotations[0].key.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: customs}
webhooks:
- name: customs.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: customs, namespace: harbour}}
  matchConditions:
  - {name: not-nodes, expression: "!(\\"system:nodes\\" in request.userInfo.groups)"}
  - {name: not-nodes, expression: "!(\\"system:nodes\\" in request.userInfo.groups)"}
`,
      'error api/repeated-entry manifest.yaml:11:12 webhooks[0].matchConditions[1].name repeats the value "not-nodes" of webhooks[0].matchConditions[0].name.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  containers: [{name: light, image: example.com/light:1}]
  topologySpreadConstraints:
  - {maxSkew: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway}
  - {maxSkew: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway}
`,
      'error api/repeated-entry manifest.yaml:8:5 spec.topologySpreadConstraints[1] repeats the topologyKey and whenUnsatisfiable of spec.topologySpreadConstraints[0].',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  schedulingGates: [{name: example.com/tide}, {name: example.com/tide}]
  containers: [{name: light, image: example.com/light:1}]
`,
      'error api/repeated-entry manifest.yaml:5:54 spec.schedulingGates[1].name repeats the value "example.com/tide" of spec.schedulingGates[0].name.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    resourceClaims: [{name: crane, resourceClaimName: crane-1}]
    containers:
    - name: hold
      image: example.com/hold:1
      resources: {claims: [{name: crane}, {name: crane}]}
`,
      'error api/repeated-entry manifest.yaml:10:43 template.spec.containers[0].resources.claims[1] repeats the claim of template.spec.containers[0].resources.claims[0].',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    resourceClaims: [{name: crane, resourceClaimName: crane-1}, {name: crane, resourceClaimName: crane-1}]
    containers: [{name: hold, image: example.com/hold:1}]
`,
      'error api/repeated-entry manifest.yaml:6:72 template.spec.resourceClaims[1].name repeats the value "crane" of template.spec.resourceClaims[0].name.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  securityContext: {sysctls: [{name: net.core.somaxconn}, {name: net.core.somaxconn}]}
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/repeated-entry manifest.yaml:6:66 spec.securityContext.sysctls[1].name repeats the value "net.core.somaxconn" of spec.securityContext.sysctls[0].name.',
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
    volumeDevices: [{name: raw, devicePath: /dev/raw}, {name: raw}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error schema/required manifest.yaml:9:56 spec.containers[0].volumeDevices[1].devicePath is missing, but a Pod needs it.',
      'error api/repeated-entry manifest.yaml:9:63 spec.containers[0].volumeDevices[1].name repeats the value "raw" of spec.containers[0].volumeDevices[0].name.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  initContainers:
  - name: proxy
    image: example.com/proxy:1
    resizePolicy:
    - {resourceName: cpu, restartPolicy: NotRequired}
    - {resourceName: cpu, restartPolicy: NotRequired}
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/repeated-entry manifest.yaml:11:22 spec.initContainers[0].resizePolicy[1].resourceName repeats the value "cpu" of spec.initContainers[0].resizePolicy[0].resourceName.',
    ],
  ],
});
