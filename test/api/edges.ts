// Objects at the edges of the server's checks, which random mutation seldom reaches.
// Each row is [the rule that refuses it, or null where the server accepts it, the manifest, the versions where it holds].
import {
  autoscaler,
  claim,
  cronJob,
  deployment,
  ingress,
  job,
  networkPolicy,
  podWith,
  podWithVolume,
  webhook,
  withMetadata,
  withSpec,
  workload,
} from '../../rules/api/support/examples.ts';
import { manifest, pod, service } from '../../src/rule-api/example-builders/manifests.ts';

const named = (text, name) => text.replace('name: demo', `name: "${name}"`);
const annotated = (text, annotations) => text.replace('name: demo', `name: demo, annotations: {${annotations}}`);
const schedule = (text) => cronJob(`schedule: "${text}"`);
const zone = (name) => cronJob(`schedule: "@daily"\n  timeZone: "${name}"`);
const secret = (type, body) => manifest('v1', 'Secret', `type: kubernetes.io/${type}\n${body}`);
const limits = (item) => withSpec('v1', 'LimitRange')(`limits: [{${item}}]`);
const quota = withSpec('v1', 'ResourceQuota');
const url = (text) => webhook('', `url: "${text}"`);
const resources = (list) =>
  webhook(`rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [${list}]}]`);
const condition = (text) => webhook(`matchConditions: [{name: a, expression: '${text}'}]`);
const divisor = (resource, amount) =>
  pod(`env: [{name: A, valueFrom: {resourceFieldRef: {resource: ${resource}, divisor: "${amount}"}}}]`);
const daemonSet = (rolling) => workload('DaemonSet', `updateStrategy: {rollingUpdate: {${rolling}}}`);
const statefulSet = (fields = '') => workload('StatefulSet', fields);
const block = (cidr, except = '') =>
  networkPolicy(`ingress: [{from: [{ipBlock: {cidr: "${cidr}", except: [${except}]}}]}]`);
const ephemeral = (metadata) =>
  podWithVolume(
    `ephemeral: {volumeClaimTemplate: {metadata: {${metadata}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}`,
  );
const token = (path) =>
  podWith(
    `serviceAccountName: a\n  volumes: [{name: a, projected: {sources: [{serviceAccountToken: {path: ${path}}}]}}]`,
  );
const describing = (apiVersion) =>
  autoscaler(
    `metrics: [{type: Object, object: {describedObject: {apiVersion: ${apiVersion}, kind: A, name: a}, metric: {name: a}, target: {type: Value, value: 1}}}]`,
  );
const GCE_DISK = 'volumes: [{name: a, gcePersistentDisk: {pdName: a}}], containers:';
const ROLE = manifest('rbac.authorization.k8s.io/v1', 'Role', '');
const CONDITION_WITHOUT_STATUS = schedule('@daily').replace(
  '{template:',
  '{podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}, template:',
);
const policy = (list) =>
  withSpec(
    'admissionregistration.k8s.io/v1',
    'ValidatingAdmissionPolicy',
  )(
    `matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}, variables: [{name: a, expression: "1"}], auditAnnotations: [{key: a, valueExpression: "null"}], ${list}: [{name: a, expression: variables.a == 1}]`,
  );
const PORT = 'ports: [{port: 80}]';

export const EDGES = [
  ['object-name', named(service(PORT), '1st')],
  ['object-name', named(statefulSet(), 'a.b')],
  [null, named(deployment(''), 'a.b')],
  [null, named(ROLE, 'System:Any Thing')],
  ['object-name', named(ROLE, 'a/b')],
  [null, named(schedule('@daily'), 'x'.repeat(52))],
  ['object-name', named(schedule('@daily'), 'x'.repeat(53))],
  ['job-selector', named(job(''), 'x'.repeat(64))],
  [null, withMetadata('generateName: demo-')],
  ['object-name', withMetadata('generateName: Demo-')],
  ['object-name', withMetadata('namespace: default')],
  [null, 'apiVersion: v1\nkind: LimitRange\nmetadata: {namespace: default}\n'],
  [null, 'apiVersion: v1\nkind: Namespace\nmetadata: {name: edge, namespace: Not_Read}\n'],
  [null, withMetadata('name: demo, resourceVersion: latest')],
  [null, withMetadata('name: demo, annotations: {Example.COM/a: b}')],
  ['label-syntax', withMetadata('name: demo, labels: {Example.COM/a: b}')],
  ['finalizer-name', withMetadata('name: demo, finalizers: [orphan, foregroundDeletion]')],
  ['number-out-of-range', withMetadata('name: demo, generation: -1')],
  [null, deployment('').replace('name: demo', 'name: demo, generation: -1')],

  ['container-env', pod('env: [{name: 1ST, value: a}]'), { to: 31 }],
  [null, pod('env: [{name: 1ST, value: a}]'), { from: 32 }],
  ['pod-dns', podWith('dnsConfig: {searches: [_sip.example.com]}'), { to: 32 }],
  [null, podWith('dnsConfig: {searches: [_sip.a_b.example.com, "."]}'), { from: 33 }],
  ['handler-count', pod('lifecycle: {preStop: {sleep: {seconds: 9}}}'), { to: 29 }],
  ['sleep-duration', pod('lifecycle: {preStop: {sleep: {seconds: 0}}}'), { from: 30, to: 32 }],
  [null, pod('lifecycle: {preStop: {sleep: {seconds: 0}}}'), { from: 33 }],
  [null, pod('securityContext: {procMount: Unmasked}'), { to: 32 }],
  ['privilege-conflict', pod('securityContext: {procMount: Unmasked}'), { from: 33 }],
  [null, pod('securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [SYS_ADMIN]}}')],
  [
    'privilege-conflict',
    pod('securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [CAP_SYS_ADMIN]}}'),
  ],
  [null, pod('volumeMounts: [{name: a, mountPath: /a}]', 'volumes: [{name: a, image: {reference: example.com/a}}]')],
  [null, podWithVolume('')],
  ['container-role', pod('restartPolicy: Never'), { to: 33 }],
  [null, pod('restartPolicy: Never'), { from: 34 }],
  [null, pod('resources: {requests: {cpu: 0.0001}, limits: {cpu: 0.00001}}')],
  [null, pod('resources: {requests: {cpu: 1100m, memory: 1024Mi}, limits: {cpu: 1.1, memory: 1Gi}}')],
  ['request-and-limit', pod('resources: {requests: {memory: 1Gi}, limits: {memory: 1G}}')],
  ['request-and-limit', pod('resources: {requests: {example.com/gpu: 1}}')],
  ['resource-amount', pod('resources: {limits: {cpu: 1, hugepages-2Mi: 3Mi}}')],
  [null, divisor('limits.memory', '1024Ki')],
  [null, divisor('limits.cpu', '0.001')],
  [null, divisor('limits.memory', '1Mi ')],
  ['downward-api', divisor('limits.memory', '1024')],
  ['downward-api', divisor('limits.memory', '1e3')],
  ['host-port', pod('ports: [{containerPort: 80}, {containerPort: 80}]', 'hostNetwork: true')],
  [null, pod('ports: [{containerPort: 80}, {containerPort: 80}]')],
  ['container-role', podWith('ephemeralContainers: [{name: debug, image: example.com/debug:1}]')],
  [
    null,
    podWith('initContainers: [{name: a, image: a, resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]}]'),
    { from: 33 },
  ],
  ['pod-annotation', annotated(pod(''), 'container.apparmor.security.beta.kubernetes.io/other: unconfined')],
  [null, podWith('hostAliases: [{ip: 010.0.0.1}, {ip: "::ffff:10.0.0.1"}]')],
  ['ip-address', podWith('hostAliases: [{ip: "fe80::1%eth0"}]')],

  ['progress-deadline', deployment('minReadySeconds: 600')],
  [null, deployment('strategy: {rollingUpdate: {maxSurge: 200%}}')],
  ['update-strategy', deployment('strategy: {rollingUpdate: {maxSurge: "1"}}')],
  ['update-strategy', daemonSet('maxSurge: 1')],
  ['update-strategy', daemonSet('maxUnavailable: 0')],
  [null, workload('DaemonSet', 'updateStrategy: {type: OnDelete, rollingUpdate: {maxSurge: -1}}')],
  [null, deployment('replicas: 2').replace('containers:', GCE_DISK)],
  ['selector-mismatch', workload('Deployment', '', '{}')],
  [null, workload('Deployment', '', '{matchExpressions: [{key: other, operator: DoesNotExist}]}')],
  [null, statefulSet().replace('name: app', 'name: App'), { to: 33 }],
  ['name-syntax', statefulSet().replace('name: app', 'name: App'), { from: 34 }],
  ['restart-policy', statefulSet().replace('containers:', 'restartPolicy: Never, containers:')],
  [null, statefulSet('serviceName: a.b'), { to: 32 }],
  ['name-syntax', statefulSet('serviceName: a.b'), { from: 33 }],
  ['pod-failure-policy', CONDITION_WITHOUT_STATUS, { to: 33 }],
  [null, CONDITION_WITHOUT_STATUS, { from: 34 }],
  [null, job('completionMode: Indexed')],
  [null, job('selector: {matchLabels: {job-name: demo}}')],
  ['indexed-job', named(job('completionMode: Indexed'), 'a.b')],
  ...['@every 1h30m', '? * * * *', '*/70 * * * *', '5/10 0,,1 * JAN Sun', '0  0 31 2 *'].map((text) => [
    null,
    schedule(text),
  ]),
  ...['@reboot', '@every 1d', '0 0 * * * *', '0 22-2 * * *', '0 0 L * *', 'TZ=UTC 0 0 * * *'].map((text) => [
    'cron-schedule',
    schedule(text),
  ]),
  ...['UTC', 'CET', 'US/Eastern', 'Asia/Kolkata', 'Etc/GMT+5', 'Europe/Kyiv', 'America/Port-au-Prince'].map((name) => [
    null,
    zone(name),
  ]),
  ...['', 'Local', 'PST', 'utc', 'Europe/BERLIN', 'europe/berlin', '+01:00', 'UTC+1'].map((name) => [
    'time-zone',
    zone(name),
  ]),
  [null, autoscaler('behavior: {scaleUp: {}}')],
  ['autoscaler-range', autoscaler('behavior: {scaleUp: {policies: []}}')],

  [null, service('clusterIP: None')],
  [null, service('clusterIP: None\nipFamilies: [IPv4, IPv6]')],
  ['cluster-ip', service(`${PORT}\nipFamilies: [IPv4, IPv6]`)],
  ['cluster-ip', service(`${PORT}\nclusterIP: none`)],
  [null, service(`${PORT}\nexternalIPs: [192.0.2.1]\nexternalTrafficPolicy: Local`)],
  [null, service(`${PORT}\nsessionAffinityConfig: {clientIP: {timeoutSeconds: -1}}`)],
  [null, service('type: ExternalName\nexternalName: example.com.\nports: [{port: 80, nodePort: 80}]')],
  [
    'node-port-repeated',
    service('type: NodePort\nports: [{name: a, port: 80, nodePort: 30001}, {name: b, port: 81, nodePort: 30001}]'),
  ],
  ['service-type-field', annotated(service(PORT), 'service.beta.kubernetes.io/load-balancer-source-ranges: ""')],
  [null, block('10.0.0.5/8', '10.1.0.0/16')],
  ['network-policy-peer', block('10.0.0.0/8', '10.0.0.0/8')],
  ['ingress-host', ingress('rules: [{host: "*"}]')],
  ['ingress-host', ingress('rules: [{host: 192.0.2.1}]')],

  [null, secret('basic-auth', 'stringData: {password: ""}')],
  [null, secret('dockerconfigjson', 'data: {.dockerconfigjson: eA==}\nstringData: {.dockerconfigjson: "{}"}')],
  [null, secret('dockercfg', 'stringData: {.dockercfg: "null"}')],
  ['secret-type', secret('dockerconfigjson', 'stringData: {.dockerconfigjson: "[]"}')],
  ['secret-type', secret('dockerconfigjson', 'data: {.dockerconfigjson: ""}')],
  ['secret-type', secret('ssh-auth', 'stringData: {ssh-privatekey: ""}')],
  [null, claim('dataSource: {kind: Anything}')],
  [
    'limit-range',
    limits(
      'type: Container, min: {example.com/gpu: 1}, max: {example.com/gpu: 2}, defaultRequest: {example.com/gpu: 1}',
    ),
  ],
  [null, limits('type: Container, min: {example.com/gpu: 1}, max: {example.com/gpu: 2}')],
  [null, limits('type: example.com/Thing, max: {storage: -1}')],
  ['quota-scope', quota('scopes: [PriorityClass], hard: {ephemeral-storage: 1Gi}')],
  [null, quota('scopes: [BestEffort], hard: {count/pods: 2}')],
  ['resource-name', quota('hard: {storage: 1Gi}')],

  ...['HTTPS://example.com', 'https://[::1]:8443/a%20b', 'https://example.com/?'].map((text) => [null, url(text)]),
  ...[
    'https://example.com:port',
    'https://a:b@example.com',
    'https:///a',
    'https://exa mple.com',
    'https://example.com/%zz',
  ].map((text) => ['webhook-client', url(text)]),
  [null, resources('pods, "*"')],
  ['admission-rule', resources('"*", pods')],
  ['admission-rule', resources('"pods/*", pods/log')],
  [null, condition('!authorizer.group("").resource("pods").check("get").allowed()')],
  ['admission-expression', condition('object.spec.enabled')],
  [null, policy('validations'), { from: 30 }],
  ['admission-expression', policy('matchConditions'), { from: 30 }],
  ['operating-system', pod('securityContext: {procMount: Default}', 'os: {name: windows}')],
  ['operating-system', podWith('os: {name: windows}\n  securityContext: {supplementalGroups: []}')],
  [null, podWith('os: {name: windows}\n  securityContext: {sysctls: []}')],
  ['admission-expression', condition('"a" in request.userinfo.groups')],
  ['admission-expression', condition('request.uid != ""')],
  ['admission-expression', condition('request.kind == "Pod"')],
  ['admission-expression', condition('request.resource.kind == "Pod"')],
  [
    null,
    condition('request.namespace != "" && request.name != "" && request.operation == "CREATE" && !request.dryRun'),
  ],
  [null, condition('request.subResource == request.requestSubResource && has(request.options.kind)')],
  [
    null,
    condition('request.kind == request.requestKind && request.kind.kind + request.kind.group != request.kind.version'),
  ],
  [
    null,
    condition('request.resource == request.requestResource && request.resource.resource != request.resource.group'),
  ],
  [
    null,
    condition(
      'request.userInfo.username != request.userInfo.uid && request.userInfo.groups.exists(g, g in request.userInfo.extra)',
    ),
  ],
  [null, condition('request.?userInfo.?extra.hasValue() && has(request.requestKind)')],
  [null, token('/run/token'), { to: 29 }],
  [null, token('../token'), { to: 29 }],
  ['volume-path', token('/run/token'), { from: 30 }],
  [null, describing('v1')],
  [null, describing('a//b'), { to: 33 }],
  ['autoscaler-range', describing('a//b'), { from: 34 }],
  [null, ephemeral('name: "", generation: 0, creationTimestamp: null')],
  ['ephemeral-volume', ephemeral('deletionGracePeriodSeconds: 0')],
  ['ephemeral-volume', ephemeral('finalizers: []')],
  ['ephemeral-volume', ephemeral('ownerReferences: [{apiVersion: v1, kind: Pod, name: a, uid: b}]')],
  [null, named(ephemeral(''), 'a'.repeat(248))],
  ['ephemeral-volume', named(ephemeral(''), 'a'.repeat(249))],
  ['admission-expression', condition('objects.spec.enabled == true')],
];

export const edgesOf = (minor) =>
  EDGES.filter(([, , { from = minor, to = minor } = {}]) => from <= minor && minor <= to);
