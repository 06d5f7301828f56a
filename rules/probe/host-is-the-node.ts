import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, onPod, quote } from '../../src/rule-api/index.ts';
import { containersIn, handlerOf, isProbed, PROBE_FIELDS } from '../../src/rule-api/views.ts';
import { NOTHING_ANSWERS } from './support/effects.ts';

const LOOPBACK = ['localhost', '127.0.0.1', '::1', '0.0.0.0'];

const probing = (fields: string): string => pod(`livenessProbe: {httpGet: {${fields}}}`);

export const hostIsTheNode = defineRule({
  id: 'probe/host-is-the-node',
  severity: 'warning',
  summary: "A probe asks localhost, which is the node's and not the pod's.",
  why: 'The kubelet makes the request from the network of the node. That reaches the container only on the host network, or through a host port.',
  source: 'kubernetes/kubernetes pkg/probe/http/request.go',
  effect: NOTHING_ANSWERS,
  help: "Remove host, so that the probe asks the pod's own address.",
  examples: () => ({ failing: probing('host: localhost, port: 8080'), passing: probing('port: 8080') }),
  check: onPod('any', (pod) => {
    for (const each of containersIn(pod).filter(isProbed)) {
      const { path, container } = each;
      if (pod.spec.hostNetwork || container.ports?.some(({ hostPort }) => hostPort)) continue;
      for (const field of PROBE_FIELDS) {
        const handler = handlerOf(each, field);
        const host = container[field]?.[handler]?.host;
        if (!host || !LOOPBACK.includes(host)) continue;
        const message = `The ${field} asks ${quote(host)}, which is the node, since the pod is not on the host network.`;
        pod.owner.entry(...path, field, handler, 'host').report(message);
      }
    }
  }),
});
