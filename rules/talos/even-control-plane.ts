import { defineRule } from '../../src/rule-api/index.ts';
import { ofKind, onTalos, replicasOf } from '../../src/rule-api/talos.ts';
import { nameOf } from '../../src/rule-api/views.ts';
import { sideroCluster } from './support/examples.ts';

export const evenControlPlane = defineRule({
  id: 'talos/even-control-plane',
  severity: 'warning',
  summary: 'A control plane has an even number of replicas.',
  why: 'etcd needs a majority, so an even count survives no more failures than the odd count below it. The provider asks for an odd number, but refuses none.',
  source: 'siderolabs/cluster-api-control-plane-provider-talos controllers/taloscontrolplane_controller.go',
  effect: { outcome: 'silent', consequence: 'the cluster forms, and is no safer than with one replica fewer.' },
  help: 'Use 1, 3 or 5 replicas.',
  examples: () => ({ failing: sideroCluster({ controlPlanes: 2 }), passing: sideroCluster() }),
  check: onTalos((_, { resources }) => {
    for (const plane of ofKind(resources, 'TalosControlPlane')) {
      const replicas = replicasOf(plane);
      if (replicas && replicas > 0 && replicas % 2 === 0)
        plane
          .get('spec.replicas')
          .report(
            `${nameOf(plane)} has ${replicas} replicas, and loses its quorum when ${replicas / 2} of them ${replicas === 2 ? 'is' : 'are'} down.`,
          );
    }
  }),
});
