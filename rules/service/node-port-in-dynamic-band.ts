import { nodePortService } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { isInstall, isWithin, loneNodePorts, STATIC_BAND } from '../../src/rule-api/views.ts';
import { POSTS_TWICE } from './node-port-self-clash.ts';

export const nodePortInDynamicBand = defineRule({
  id: 'service/node-port-in-dynamic-band',
  severity: 'note',
  summary: 'A fixed node port lies where the cluster also picks ports at random.',
  why: 'Another Service, such as the router on a cloud, may draw the same number first. From 4.15, automatic allocation avoids the lowest 86 ports.',
  source: 'kubernetes/kubernetes pkg/registry/core/service/portallocator/allocator.go',
  help: `Use a port from ${STATIC_BAND.first}-${STATIC_BAND.last}, which are kept for fixed ports from 4.15, or leave the number out.`,
  examples: () => ({ failing: nodePortService(31313), passing: nodePortService(30013) }),
  dependsOn: 'unnamed-objects',
  check: onCluster('Service', (cluster) => {
    if (isInstall(cluster) && isIn(cluster.release, POSTS_TWICE)) return;
    for (const { service, path, number } of loneNodePorts(cluster)) {
      if (isWithin(number, STATIC_BAND)) continue;
      const message = `Node port ${number} is outside ${STATIC_BAND.first}-${STATIC_BAND.last}, so another Service may draw it at random first.`;
      service.entry(...path).report(message);
    }
  }),
});
