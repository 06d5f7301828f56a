import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { nodePortService } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, onCluster } from '../../src/rule-api/index.ts';
import { stringAt } from '../../src/rule-api/values.ts';
import {
  fixedNodePorts,
  freeNodePort,
  isInstall,
  isWithin,
  NODE_PORTS,
  resourcesOf,
} from '../../src/rule-api/views.ts';

function isInWidenedRange(cluster: Cluster, number: number): boolean {
  return resourcesOf(cluster, 'Network.config.openshift.io').some(({ decoded }) => {
    const [first = 0, last = 0] = stringAt(decoded, 'spec', 'serviceNodePortRange')?.split('-').map(Number) ?? [];
    return isWithin(number, { first, last });
  });
}

export const nodePortOutOfRange = defineRule({
  id: 'api/node-port-out-of-range',
  severity: 'error',
  summary: 'A node port lies outside 30000-32767.',
  why: "The API server allocates only from its range. A Network config can widen that on a running cluster, but bootstrap's own server never reads it.",
  source:
    'kubernetes/kubernetes pkg/registry/core/service/portallocator; openshift/cluster-kube-apiserver-operator bindata/assets/config/defaultconfig.yaml',
  effect: SERVER_REFUSES,
  help: 'Use a port from 30000 to 32767, or leave it out.',
  examples: () => ({ failing: nodePortService(8080), passing: nodePortService(30080) }),
  check: onCluster('Service', (cluster) => {
    for (const { service, path, number } of fixedNodePorts(cluster)) {
      if (isWithin(number, NODE_PORTS)) continue;
      const widened = isInWidenedRange(cluster, number);
      if (widened && !isInstall(cluster)) continue;
      const message = `Node port ${number} is outside ${NODE_PORTS.first}-${NODE_PORTS.last}${widened ? ', and serviceNodePortRange does not apply during bootstrap' : ''}.`;
      service
        .entry(...path)
        .report(message, { help: `Use a port in the range, such as ${freeNodePort(cluster)}, or leave it out.` });
    }
  }),
});
