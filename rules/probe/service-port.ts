import { servedAt } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, onPod } from '../../src/rule-api/index.ts';
import { groupBy, memoize } from '../../src/rule-api/values.ts';
import {
  backendsOf,
  containersIn,
  declaredPorts,
  handlerOf,
  isProbed,
  type PodTemplate,
  PROBE_FIELDS,
  servicesOf,
} from '../../src/rule-api/views.ts';
import { NOTHING_ANSWERS } from './support/effects.ts';

const servicesByPod = memoize((cluster: Cluster) =>
  groupBy(
    servicesOf(cluster).flatMap((service) => backendsOf(cluster, service).map((pod) => ({ pod, service }))),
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

export const servicePort = defineRule({
  id: 'probe/service-port',
  severity: 'warning',
  summary: "A probe uses the Service's port instead of the container's.",
  why: 'The kubelet connects straight to the pod. It is a warning because a container can listen on a port that it does not declare.',
  source: 'kubernetes/kubernetes pkg/kubelet/prober/prober.go',
  effect: NOTHING_ANSWERS,
  help: 'Write the port that the container listens on.',
  examples: () => ({ failing: probing(80), passing: probing(8080) }),
  check: onPod('any', (pod, cluster) => {
    for (const each of containersIn(pod).filter(isProbed)) {
      const { path, container } = each;
      for (const field of PROBE_FIELDS) {
        const handler = handlerOf(each, field);
        const { port, host } = container[field]?.[handler] ?? {};
        const meant = typeof port === 'number' && !host ? portMeant(cluster, pod, port) : undefined;
        if (!meant) continue;
        const message = `The ${field} uses port ${port}, which is the Service's. The pod listens on ${meant}.`;
        pod.owner.entry(...path, field, handler, 'port').report(message, { help: `Write ${meant}.` });
      }
    }
  }),
});
