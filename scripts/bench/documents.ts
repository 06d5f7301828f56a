// Sound objects of the kinds, and in about the proportions, that a manifests repository has.
import type { JsonObject } from '../../src/core/json.ts';

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function object(
  apiVersion: string,
  kind: string,
  name: string,
  namespace: string | undefined,
  body: JsonObject,
): JsonObject {
  const labels = { 'app.kubernetes.io/name': name, 'app.kubernetes.io/part-of': 'bench' };
  return { apiVersion, kind, metadata: { name, ...(namespace && { namespace }), labels }, ...body };
}

function podTemplate(name: string, seed: number): JsonObject {
  const probe = { httpGet: { path: '/healthz', port: 'http' }, periodSeconds: 5 + (seed % 10) };
  const containers = range(1 + (seed % 2)).map((index) => ({
    name: `part-${index}`,
    image: `registry.example.org/bench/${name}:1.${seed}`,
    args: [`--listen=:${8080 + index}`, `--workers=${seed % 7}`],
    env: range(2 + (seed % 6)).map((number) => ({ name: `SETTING_${number}`, value: `value ${seed * number}` })),
    ports: [{ name: index === 0 ? 'http' : 'side', containerPort: 8080 + index }],
    resources: { requests: { cpu: `${50 + (seed % 200)}m`, memory: '128Mi' }, limits: { memory: '512Mi' } },
    securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
    volumeMounts: [{ name: 'settings', mountPath: '/etc/settings' }],
    ...(index === 0 && { livenessProbe: probe, readinessProbe: probe }),
  }));
  return {
    metadata: { labels: { app: name } },
    spec: { serviceAccountName: name, containers, volumes: [{ name: 'settings', configMap: { name } }] },
  };
}

export const service = (name: string, namespace: string, nodePort?: number): JsonObject =>
  object('v1', 'Service', name, namespace, {
    spec: {
      ...(nodePort && { type: 'NodePort' }),
      selector: { app: name },
      ports: [{ name: 'http', port: 80, targetPort: 'http', ...(nodePort && { nodePort }) }],
    },
  });

/** The eleven objects of one application, which differ with the seed. */
export function application(seed: number): JsonObject[] {
  const name = `app-${seed}`;
  const workload = {
    replicas: 1 + (seed % 3),
    selector: { matchLabels: { app: name } },
    template: podTemplate(name, seed),
  };
  const rules = range(1 + (seed % 5)).map((index) => ({
    apiGroups: [''],
    resources: ['configmaps', 'pods'].slice(index % 2),
    verbs: ['get', 'list', 'watch'],
  }));
  const rbac = 'rbac.authorization.k8s.io';
  const settings = Object.fromEntries(
    range(1 + (seed % 4)).map((index) => [
      `part-${index}.conf`,
      `level = ${seed}\nname = ${name}\n`.repeat(1 + (seed % 9)),
    ]),
  );
  return [
    object('v1', 'Namespace', name, undefined, {}),
    object('v1', 'ServiceAccount', name, name, {}),
    object('v1', 'ConfigMap', name, name, { data: settings }),
    object('v1', 'Secret', name, name, { stringData: { token: `not-a-real-token-${seed}` } }),
    object(`${rbac}/v1`, 'Role', name, name, { rules }),
    object(`${rbac}/v1`, 'RoleBinding', name, name, {
      roleRef: { apiGroup: rbac, kind: 'Role', name },
      subjects: [{ kind: 'ServiceAccount', name, namespace: name }],
    }),
    seed % 3 === 0
      ? object('apps/v1', 'StatefulSet', name, name, { spec: { ...workload, serviceName: name } })
      : object('apps/v1', 'Deployment', name, name, { spec: workload }),
    service(name, name),
    object('networking.k8s.io/v1', 'NetworkPolicy', name, name, {
      spec: { podSelector: { matchLabels: { app: name } }, ingress: [{ ports: [{ port: 8080 }] }] },
    }),
    object('operators.coreos.com/v1', 'OperatorGroup', name, name, { spec: { targetNamespaces: [name] } }),
    object('operators.coreos.com/v1alpha1', 'Subscription', name, name, {
      spec: { name, channel: 'stable', source: 'redhat-operators', sourceNamespace: 'openshift-marketplace' },
    }),
  ];
}
