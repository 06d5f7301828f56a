import type { Effect, Rule } from '../../src/core/rule.ts';
import { counted } from '../../src/core/wording.ts';
import { inside, ofKind, partOf, valueIn } from '../../src/sources/talos/cluster-api/objects.ts';
import { replicasOf } from '../../src/sources/talos/cluster-api/pools.ts';
import { isOffered } from '../../src/sources/talos/cluster-api/servers.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { server, sideroCluster } from './examples.ts';

const WORKERS_WAIT: Effect = { outcome: 'late', consequence: 'some workers wait for a server without end.' };

export const tooFewServers: Rule = {
  id: 'talos/too-few-servers',
  severity: 'warning',
  summary: 'Fewer servers are on offer than there are replicas.',
  why: 'Bootstrap is sent only once every control-plane machine has an address. A class offers the accepted, uncordoned Servers that match it. Servers often register themselves, so nothing is said where none is listed.',
  source: 'siderolabs/cluster-api-control-plane-provider-talos controllers/taloscontrolplane_controller.go',
  effect: { outcome: 'stall', consequence: 'the control plane is never bootstrapped, unless more servers turn up.' },
  help: 'List and accept more Servers that match the class, or lower the replicas.',
  examples: {
    failing: sideroCluster({ more: server('one') }),
    passing: sideroCluster({ controlPlanes: 1, more: server('one') }),
  },
  check({ talos, resources }, report) {
    for (const { owner, metal, servers } of talos?.pools ?? []) {
      const replicas = replicasOf(owner);
      if (!metal || replicas === undefined) continue;
      const common = {
        ...partOf(owner, 'spec', 'replicas'),
        effect: owner.kind === 'TalosControlPlane' ? undefined : WORKERS_WAIT,
      };
      const wants = `${nameOf(owner)} wants ${counted(replicas, 'machine')}`;
      if (valueIn(metal, 'serverRef')) {
        if (replicas > 1)
          report({
            ...common,
            severity: 'error',
            message: `${wants}, but its template names one Server.`,
            help: 'Use serverClassRef instead of serverRef.',
            related: [{ ...inside(metal, 'serverRef'), message: 'Every machine asks for this Server.' }],
          });
      } else if (servers && ofKind(resources, 'Server').length > 0) {
        const offered = servers.filter(isOffered).length;
        if (offered < replicas)
          report({ ...common, message: `${wants}, but its class offers ${offered} of the listed Servers.` });
      }
    }
  },
};
