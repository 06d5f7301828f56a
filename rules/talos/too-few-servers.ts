import { counted, defineRule, type Effect, relatedTo } from '../../src/rule-api/index.ts';
import { isOffered, ofKind, onTalos, replicasOf } from '../../src/rule-api/talos.ts';
import { nameOf } from '../../src/rule-api/views.ts';
import { server, sideroCluster } from './support/examples.ts';

const WORKERS_WAIT: Effect = { outcome: 'late', consequence: 'some workers wait for a server without end.' };

export const tooFewServers = defineRule({
  id: 'talos/too-few-servers',
  severity: 'warning',
  summary: 'Fewer servers are on offer than there are replicas.',
  why: 'Bootstrap is sent only once every control-plane machine has an address. A class offers the accepted, uncordoned Servers that match it. Servers often register themselves, so nothing is said where none is listed.',
  source: 'siderolabs/cluster-api-control-plane-provider-talos controllers/taloscontrolplane_controller.go',
  effect: { outcome: 'stall', consequence: 'the control plane is never bootstrapped, unless more servers turn up.' },
  help: 'List and accept more Servers that match the class, or lower the replicas.',
  examples: () => ({
    failing: sideroCluster({ more: server('one') }),
    passing: sideroCluster({ controlPlanes: 1, more: server('one') }),
  }),
  check: onTalos((talos, { resources }) => {
    for (const { owner, metal, servers } of talos.pools ?? []) {
      const replicas = replicasOf(owner);
      if (!metal || replicas === undefined) continue;
      const [field, effect] = [
        owner.get('spec.replicas'),
        owner.kind === 'TalosControlPlane' ? undefined : WORKERS_WAIT,
      ];
      const wants = `${nameOf(owner)} wants ${counted(replicas, 'machine')}`;
      if (metal.get('serverRef').value) {
        if (replicas > 1)
          field.report(`${wants}, but its template names one Server.`, {
            effect,
            severity: 'error',
            help: 'Use serverClassRef instead of serverRef.',
            ...relatedTo(metal.get('serverRef'), 'Every machine asks for this Server.'),
          });
      } else if (servers && ofKind(resources, 'Server').length > 0) {
        const offered = servers.filter(isOffered).length;
        if (offered < replicas)
          field.report(`${wants}, but its class offers ${offered} of the listed Servers.`, { effect });
      }
    }
  }),
});
