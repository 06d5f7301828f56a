import { stringAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { type Cluster, isInstall } from '../../src/model/cluster.ts';
import { resourcesOf } from '../../src/model/resources.ts';
import { fixedNodePorts, freeNodePort, isWithin, NODE_PORTS } from '../../src/model/views/node-ports.ts';
import { SERVER_REFUSES } from '../../src/rule-api/effects.ts';
import { nodePortService } from '../../src/rule-api/examples.ts';

function isInWidenedRange(cluster: Cluster, number: number): boolean {
  return resourcesOf(cluster, 'Network.config.openshift.io').some(({ decoded }) => {
    const [first = 0, last = 0] = stringAt(decoded, 'spec', 'serviceNodePortRange')?.split('-').map(Number) ?? [];
    return isWithin(number, { first, last });
  });
}

export const nodePortOutOfRange: Rule = {
  id: 'api/node-port-out-of-range',
  severity: 'error',
  summary: 'A node port lies outside 30000-32767.',
  why: "The API server allocates only from its range. A Network config can widen that on a running cluster, but bootstrap's own server never reads it.",
  source:
    'kubernetes/kubernetes pkg/registry/core/service/portallocator; openshift/cluster-kube-apiserver-operator bindata/assets/config/defaultconfig.yaml',
  effect: SERVER_REFUSES,
  help: 'Use a port from 30000 to 32767, or leave it out.',
  examples: { failing: nodePortService(8080), passing: nodePortService(30080) },
  check(cluster, report) {
    for (const { service, path, number } of fixedNodePorts(cluster)) {
      if (isWithin(number, NODE_PORTS)) continue;
      const widened = isInWidenedRange(cluster, number);
      if (widened && !isInstall(cluster)) continue;
      report({
        at: service,
        path,
        message: `Node port ${number} is outside ${NODE_PORTS.first}-${NODE_PORTS.last}${widened ? ', and serviceNodePortRange does not apply during bootstrap' : ''}.`,
        help: `Use a port in the range, such as ${freeNodePort(cluster)}, or leave it out.`,
      });
    }
  },
};
