// Every place where an object names another that it cannot work without.
import { memoize } from '../../core/memoize.ts';
import type { Cluster, Resource } from '../cluster.ts';
import type { Field } from '../field.ts';
import { fieldOfPod, type PodTemplate, podTemplates } from '../views/pods.ts';
import { along } from './along.ts';
import { isClusterWide, knownNamespace, type Name } from './providers.ts';

/** What it is needed for, which tells the rule that reports on it. `hint` is for what works without its target. */
export type Use = 'start' | 'account' | 'priority' | 'backend' | 'role' | 'subject' | 'scale' | 'setting' | 'hint';

export interface Reference extends Name {
  from: Resource;
  use: Use;
  /** The name, and the map that holds it. */
  field: Field;
  holder: Field;
}

/** A kind that ends in `?` is the default of the holder's own `kind`. */
type Row = readonly [use: Use, kind: string, holder: string, key?: string];

const inContainers = (kind: string, place: string): Row[] =>
  ['initContainers', 'containers'].map((list) => ['start', kind, `${list}.*.${place}`]);

const OF_POD: readonly Row[] = [
  ['priority', 'PriorityClass', '', 'priorityClassName'],
  ['start', 'RuntimeClass', '', 'runtimeClassName'],
  ['start', 'PersistentVolumeClaim', 'volumes.*.persistentVolumeClaim', 'claimName'],
  ['start', 'ConfigMap', 'volumes.*.configMap'],
  ['start', 'ConfigMap', 'volumes.*.projected.sources.*.configMap'],
  ...inContainers('ConfigMap', 'envFrom.*.configMapRef'),
  ...inContainers('ConfigMap', 'env.*.valueFrom.configMapKeyRef'),
  ['start', 'Secret', 'volumes.*.secret', 'secretName'],
  ['start', 'Secret', 'volumes.*.projected.sources.*.secret'],
  ...inContainers('Secret', 'envFrom.*.secretRef'),
  ...inContainers('Secret', 'env.*.valueFrom.secretKeyRef'),
  ['setting', 'Secret', 'imagePullSecrets.*'],
];

const BINDING: readonly Row[] = [
  ['role', '?', 'roleRef'],
  ['subject', '?', 'subjects.*'],
];
const GATEWAY_ROUTE: readonly Row[] = [
  ['backend', 'Service?', 'spec.rules.*.backendRefs.*'],
  ['setting', 'Gateway?', 'spec.parentRefs.*'],
];
const WEBHOOKS: readonly Row[] = [['backend', 'Service', 'webhooks.*.clientConfig.service']];

const GATEWAY_ROUTES = ['HTTP', 'GRPC', 'TLS', 'TCP', 'UDP'].map(
  (protocol) => `${protocol}Route.gateway.networking.k8s.io`,
);

const OF_KIND = new Map<string, readonly Row[]>([
  ['RoleBinding.rbac.authorization.k8s.io', BINDING],
  ['ClusterRoleBinding.rbac.authorization.k8s.io', BINDING],
  ['ServiceAccount', ['secrets.*', 'imagePullSecrets.*'].map((place) => ['hint', 'Secret', place])],
  [
    'Route.route.openshift.io',
    [
      ['backend', 'Service', 'spec.to'],
      ['backend', 'Service', 'spec.alternateBackends.*'],
      ['setting', 'Secret', 'spec.tls.externalCertificate'],
    ],
  ],
  [
    'Ingress.networking.k8s.io',
    [
      ['backend', 'Service', 'spec.defaultBackend.service'],
      ['backend', 'Service', 'spec.rules.*.http.paths.*.backend.service'],
      ['setting', 'Secret', 'spec.tls.*', 'secretName'],
      ['setting', 'IngressClass', 'spec', 'ingressClassName'],
    ],
  ],
  ...GATEWAY_ROUTES.map((kind) => [kind, GATEWAY_ROUTE] as const),
  [
    'Gateway.gateway.networking.k8s.io',
    [
      ['setting', 'Secret?', 'spec.listeners.*.tls.certificateRefs.*'],
      ['setting', 'GatewayClass', 'spec', 'gatewayClassName'],
    ],
  ],
  ['ValidatingWebhookConfiguration.admissionregistration.k8s.io', WEBHOOKS],
  ['MutatingWebhookConfiguration.admissionregistration.k8s.io', WEBHOOKS],
  ['APIService.apiregistration.k8s.io', [['backend', 'Service', 'spec.service']]],
  ['HorizontalPodAutoscaler.autoscaling', [['scale', '?', 'spec.scaleTargetRef']]],
  ['VerticalPodAutoscaler.autoscaling.k8s.io', [['scale', '?', 'spec.targetRef']]],
  ['ScaledObject.keda.sh', [['scale', 'Deployment?', 'spec.scaleTargetRef']]],
  [
    'PersistentVolumeClaim',
    [
      ['setting', 'StorageClass', 'spec', 'storageClassName'],
      ['setting', 'PersistentVolume', 'spec', 'volumeName'],
    ],
  ],
  [
    'StatefulSet.apps',
    [
      ['hint', 'Service', 'spec', 'serviceName'],
      ['setting', 'StorageClass', 'spec.volumeClaimTemplates.*.spec', 'storageClassName'],
    ],
  ],
  ['Certificate.cert-manager.io', [['setting', 'Issuer?', 'spec.issuerRef']]],
  ['ExternalSecret.external-secrets.io', [['setting', 'SecretStore?', 'spec.secretStoreRef']]],
]);

function read(from: Resource, start: Field, rows: readonly Row[]): Reference[] {
  return rows.flatMap(([use, written, place, key = 'name']) =>
    (place ? along(start, place) : [start]).flatMap((holder): Reference[] => {
      const field = holder.entry(key);
      const kind = written.endsWith('?') ? holder.get('kind').text || written.slice(0, -1) : written;
      if (!field.text || !kind || (use === 'subject' && kind !== 'ServiceAccount')) return [];
      const own = (place && holder.get('namespace').text) || from.namespace;
      const namespace = isClusterWide(kind) ? undefined : knownNamespace(own);
      const isOptional = holder.get('optional').isTrue;
      return [{ from, use: isOptional ? 'hint' : use, kind, namespace, name: field.text, field, holder }];
    }),
  );
}

/** A StatefulSet's claim template replaces the volume of its name. */
export const referencesOfPod = memoize((pod: PodTemplate): Reference[] => {
  const spec = fieldOfPod(pod);
  const templates = new Set(
    along(pod.owner.entry(), 'spec.volumeClaimTemplates.*.metadata.name').map(({ text }) => text),
  );
  const isReplaced = ({ field }: Reference): boolean => {
    const [list, index = 0] = field.path.slice(pod.path.length);
    return list === 'volumes' && templates.has(spec.entry(list, index, 'name').text);
  };
  const account: Row = [
    'account',
    'ServiceAccount',
    '',
    pod.spec.serviceAccountName ? 'serviceAccountName' : 'serviceAccount',
  ];
  return read(pod.owner, spec, [account, ...OF_POD]).filter((one) => templates.size === 0 || !isReplaced(one));
});

const referencesOfObject = memoize((from: Resource) => read(from, from.entry(), OF_KIND.get(from.groupKind) ?? []));

export const allReferences = memoize((cluster: Cluster): Reference[] => [
  ...podTemplates(cluster).flatMap(referencesOfPod),
  ...cluster.resources.filter(({ groupKind }) => OF_KIND.has(groupKind)).flatMap(referencesOfObject),
]);

export const referencesFor = (cluster: Cluster, use: Use): Reference[] =>
  allReferences(cluster).filter((reference) => reference.use === use);
