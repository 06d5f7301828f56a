import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { nodePortClashes } from '../../src/rule-api/views.ts';

const twoPorts = (second: string): string =>
  service(
    `type: NodePort\nports:\n- {name: tcp, port: 53, nodePort: 30053}\n- {name: udp, protocol: UDP, ${second}, nodePort: 30053}`,
  );

export const nodePortRepeated = defineRule({
  id: 'api/node-port-repeated',
  severity: 'error',
  summary: 'One Service asks for the same node port twice.',
  why: 'A Service may repeat a node port only on entries with the same port, one for each protocol.',
  source: 'kubernetes/kubernetes pkg/registry/core/service/storage/alloc.go',
  effect: SERVER_REFUSES,
  help: 'Give each its own node port.',
  examples: () => ({ failing: twoPorts('port: 5353'), passing: twoPorts('port: 53') }),
  check: onCluster('Service', (cluster) => {
    for (const [{ service: at, path, number }, first] of nodePortClashes(cluster)) {
      if (at !== first.service) continue;
      at.entry(...path).report(`This Service already uses node port ${number}.`, {
        related: [at.entry(...first.path).related('The first use.')],
      });
    }
  }),
});
