import { isObject } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { ofKind, specOf, valueIn } from '../../src/sources/talos/cluster-api/objects.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { sideroCluster } from './examples.ts';

export const noServerSource: Rule = {
  id: 'talos/no-server-source',
  severity: 'error',
  summary: 'A MetalMachine names neither a Server nor a ServerClass.',
  why: 'Sidero has nowhere to take its server from.',
  source: 'siderolabs/sidero app/caps-controller-manager/controllers/metalmachine_controller.go',
  effect: { outcome: 'stall', consequence: 'its machines never get a server.' },
  help: 'Set serverClassRef; the class named any offers every accepted server.',
  examples: { failing: sideroCluster({ machine: '' }), passing: sideroCluster() },
  check({ resources }, report) {
    for (const machine of [...ofKind(resources, 'MetalMachineTemplate'), ...ofKind(resources, 'MetalMachine')]) {
      const spec = specOf(machine);
      if (isObject(valueIn(spec)) && !valueIn(spec, 'serverRef') && !valueIn(spec, 'serverClassRef'))
        report({ ...spec, message: `${nameOf(machine)} has neither serverRef nor serverClassRef.` });
    }
  },
};
