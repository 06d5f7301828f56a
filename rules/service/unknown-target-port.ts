import { servedAt } from '../../src/rule-api/examples.ts';
import { defineRule, hasUnreadParts, listed, onCluster, quote } from '../../src/rule-api/index.ts';
import { backendsOf, declaredPorts, nameOf, servicesOf } from '../../src/rule-api/views.ts';

const forwardingTo = (name: string): string =>
  servedAt(`port: 80, targetPort: ${name}`, 'ports: [{name: web, containerPort: 8080}]');

export const unknownTargetPort = defineRule({
  id: 'service/unknown-target-port',
  severity: 'warning',
  summary: 'A Service forwards to a port name that none of its pods declares.',
  why: 'A pod without a port of that name is left out of the endpoints. It is a warning because a webhook may inject a container that has one.',
  source: 'kubernetes/endpointslice utils.go',
  effect: { outcome: 'silent', consequence: 'this port has no endpoints, so every connection to it fails.' },
  help: "Give one of the containers' ports that name, or write the number.",
  examples: () => ({ failing: forwardingTo('http'), passing: forwardingTo('web') }),
  dependsOn: 'unnamed-objects',
  check: onCluster('Service', (cluster) => {
    for (const at of servicesOf(cluster)) {
      for (const [index, { targetPort }] of (at.decoded.spec?.ports ?? []).entries()) {
        if (typeof targetPort !== 'string' || !/^(?=.*[a-z])[a-z0-9-]{1,15}$/.test(targetPort)) continue;
        const pods = backendsOf(cluster, at);
        const [first] = pods;
        if (!first || pods.some((pod) => declaredPorts(pod).some(({ name }) => name === targetPort))) continue;
        if (hasUnreadParts(cluster)) return;
        const names = declaredPorts(first).flatMap(({ name }) => (name ? [quote(name)] : []));
        const message = `${nameOf(first.owner)} has no port named ${quote(targetPort)}.`;
        at.entry('spec', 'ports', index, 'targetPort').report(message, {
          help: names.length > 0 ? `Write ${listed(names, 'or')}, or the number of the port.` : undefined,
          related: [{ at: first.owner, path: [...first.path, 'containers'], part: 'key', message: 'Its containers.' }],
        });
      }
    }
  }),
});
