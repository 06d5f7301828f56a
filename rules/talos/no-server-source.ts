import { defineRule } from '../../src/rule-api/index.ts';
import { ofKind, onTalos, specOf } from '../../src/rule-api/talos.ts';
import { isObject } from '../../src/rule-api/values.ts';
import { nameOf } from '../../src/rule-api/views.ts';
import { sideroCluster } from './support/examples.ts';

export const noServerSource = defineRule({
  id: 'talos/no-server-source',
  severity: 'error',
  summary: 'A MetalMachine names neither a Server nor a ServerClass.',
  why: 'Sidero has nowhere to take its server from.',
  source: 'siderolabs/sidero app/caps-controller-manager/controllers/metalmachine_controller.go',
  effect: { outcome: 'stall', consequence: 'its machines never get a server.' },
  help: 'Set serverClassRef; the class named any offers every accepted server.',
  examples: () => ({ failing: sideroCluster({ machine: '' }), passing: sideroCluster() }),
  check: onTalos((_, { resources }) => {
    for (const machine of [...ofKind(resources, 'MetalMachineTemplate'), ...ofKind(resources, 'MetalMachine')]) {
      const spec = specOf(machine);
      if (isObject(spec.value) && !spec.get('serverRef').value && !spec.get('serverClassRef').value)
        spec.report(`${nameOf(machine)} has neither serverRef nor serverClassRef.`);
    }
  }),
});
