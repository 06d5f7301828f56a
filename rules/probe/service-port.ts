import { servedAt } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, groupBy, memoize, onCluster, type Rule } from '../../src/rule-api/index.ts';
import {
  backendsOf,
  builtinsOf,
  declaredPorts,
  handlerOf,
  isProbed,
  type PodTemplate,
  PROBE_FIELDS,
  podContainers,
} from '../../src/rule-api/views.ts';
import { NOTHING_ANSWERS } from './support/effects.ts';

const servicesByPod = memoize((cluster: Cluster) =>
  groupBy(
    builtinsOf(cluster, 'v1/Service').flatMap((service) =>
      backendsOf(cluster, service).map((pod) => ({ pod, service })),
    ),
    ({ pod }) => pod,
  ),
);

/** The declared port that a Service forwards this number to, where the pod shows no use of the number itself. */
function portMeant(cluster: Cluster, pod: PodTemplate, number: number): number | undefined {
  const declared = declaredPorts(pod);
  if (declared.length === 0 || declared.some(({ containerPort }) => containerPort === number)) return undefined;
  const forwards = (servicesByPod(cluster).get(pod) ?? []).flatMap(({ service }) => service.decoded.spec?.ports ?? []);
  if (forwards.some(({ port, targetPort }) => (targetPort || port) === number)) return undefined;
  const target = forwards.find(({ port }) => port === number)?.targetPort;
  return declared.find(({ name, containerPort }) => target && [name, containerPort].includes(target))?.containerPort;
}

const probing = (port: number): string =>
  servedAt('port: 80, targetPort: 8080', `ports: [{containerPort: 8080}], livenessProbe: {httpGet: {port: ${port}}}`);

export const servicePort: Rule = defineRule({
  id: 'probe/service-port',
  severity: 'warning',
  summary: "A probe uses the Service's port instead of the container's.",
  why: 'The kubelet connects straight to the pod. It is a warning because a container can listen on a port that it does not declare.',
  source: 'kubernetes/kubernetes pkg/kubelet/prober/prober.go',
  effect: NOTHING_ANSWERS,
  help: 'Write the port that the container listens on.',
  examples: () => ({ failing: probing(80), passing: probing(8080) }),
  check: onCluster('pods', (cluster, report) => {
    for (const each of podContainers(cluster).filter(isProbed)) {
      const { pod, path, container } = each;
      for (const field of PROBE_FIELDS) {
        const handler = handlerOf(each, field);
        const { port, host } = container[field]?.[handler] ?? {};
        const meant = typeof port === 'number' && !host ? portMeant(cluster, pod, port) : undefined;
        if (!meant) continue;
        report({
          at: pod.owner,
          path: [...path, field, handler, 'port'],
          message: `The ${field} uses port ${port}, which is the Service's. The pod listens on ${meant}.`,
          help: `Write ${meant}.`,
        });
      }
    }
  }),
});
