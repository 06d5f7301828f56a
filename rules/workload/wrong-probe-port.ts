import { type Cluster, defineRule, type Field, listed } from '../../src/rule-api/index.ts';
import { along } from '../../src/rule-api/references.ts';
import { memoize } from '../../src/rule-api/values.ts';
import { declaredPorts, type PodTemplate, resourcesOf } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { defaultPortOf } from './support/images.ts';
import { containersOf, mentionsPort, numberOf, onContainer, probedPorts } from './support/pods.ts';
import { portsOf, targetPortOf } from './support/services.ts';

/** Where servers take their main traffic. A port for health alone is seldom declared, and seldom one of these. */
const MAIN_PORTS = [80, 443, 3000, 5000, 8000, 8080, 8443];

/** `probe/service-port` reports a probe that has the number of a Service's port. */
const servicePorts = memoize(
  (cluster: Cluster) =>
    new Set(
      resourcesOf(cluster, 'Service').flatMap((service) =>
        portsOf(service).flatMap((port) =>
          [port.get('port'), targetPortOf(port)].map(({ value }) => `${service.namespace} ${value}`),
        ),
      ),
    ),
);

/** containerPort does not move the server of an image. Says whether it has reported. */
function checkImage(pod: PodTemplate, container: Field): boolean {
  const known = containersOf(pod).length === 1 && !pod.spec.hostNetwork ? defaultPortOf(container) : undefined;
  if (!known || known.yields) return false;
  const port = probedPorts(container).find(
    (one) => one.isSet && (numberOf(container, one) ?? known.port) !== known.port,
  );
  port?.report(`This probe asks port ${numberOf(container, port)}, but the image listens on ${known.port}.`);
  return port !== undefined;
}

function checkContainer(cluster: Cluster, pod: PodTemplate, container: Field): void {
  const declared = along(container, 'ports.*.containerPort');
  if (declared.length !== 1 || !MAIN_PORTS.includes(declared[0]?.number ?? 0) || pod.spec.hostNetwork) return;

  const port = probedPorts(container).find(
    ({ number }) =>
      MAIN_PORTS.includes(number) && !declaredPorts(pod).some(({ containerPort }) => containerPort === number),
  );
  if (
    !port ||
    mentionsPort(cluster, pod, port.number) ||
    servicePorts(cluster).has(`${pod.owner.namespace} ${port.number}`)
  )
    return;
  port.report(
    `This probe asks port ${port.number}, but its container declares only ${listed(declared.map(({ number }) => String(number)))}.`,
  );
}

const probing = (port: number): string =>
  web({ container: `ports: [{containerPort: 3000}], readinessProbe: {tcpSocket: {port: ${port}}}` });

export const wrongProbePort = defineRule(
  likely('the probe never passes, so the pod never becomes ready.', 'connection refused'),
  {
    id: 'workload/wrong-probe-port',
    summary: 'A probe asks one usual web port, and its container declares another or its image listens on another.',
    why: 'A container may listen on a port that it does not declare, so nothing is raised where its arguments, variables or config files, or a Service, have the number.',
    source: 'kubernetes/kubernetes pkg/kubelet/prober/prober.go',
    help: 'Probe the port that the container listens on.',
    examples: () => ({ failing: probing(8080), passing: probing(3000) }),
    check: onContainer((container, pod, cluster) => {
      if (!checkImage(pod, container)) checkContainer(cluster, pod, container);
    }),
  },
);
