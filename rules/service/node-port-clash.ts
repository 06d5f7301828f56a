import { nodePortService } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { freeNodePorts, nameOf, nodePortClashes } from '../../src/rule-api/views.ts';

const twoServices = (second: number): Example => ({
  files: { 'api.yaml': nodePortService(30080, 'api'), 'web.yaml': nodePortService(second, 'web') },
});

export const nodePortClash = defineRule({
  id: 'service/node-port-clash',
  severity: 'error',
  summary: 'Two Services ask for the same node port.',
  why: 'A node port is reserved by number for the whole cluster, whatever the namespace or protocol. Health check ports come from the same pool.',
  source: 'kubernetes/kubernetes pkg/registry/core/service/storage/alloc.go',
  effect: {
    outcome: 'refused',
    consequence: 'whichever Service is created second is refused.',
    duringInstall: {
      outcome: 'stall',
      consequence:
        'whichever Service is created second is refused, and bootstrap retries it until the installer gives up.',
      logLine: 'provided port is already allocated',
    },
  },
  help: 'Give one of them another port.',
  examples: () => ({ failing: twoServices(30080), passing: twoServices(30081) }),
  dependsOn: 'unnamed-objects',
  check: onCluster('Service', (cluster) => {
    const spare = freeNodePorts(cluster);
    for (const [{ service, path, number }, first] of nodePortClashes(cluster)) {
      if (service === first.service) continue;
      const free = spare.next().value;
      const message = `Node port ${number} of ${nameOf(service)} is also taken by ${nameOf(first.service)}.`;
      service.entry(...path).report(message, {
        ...(free && {
          help: `Give one of them a free port, such as ${free}, or leave the number out.`,
          fix: { title: 'Use a free node port', certain: false, edit: { op: 'set', path, value: free } },
        }),
        related: [first.service.entry(...first.path).related(`${nameOf(first.service)} takes it here.`)],
      });
    }
  }),
});
