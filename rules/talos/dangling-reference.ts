import { stringAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { closest, quote } from '../../src/core/wording.ts';
import {
  inside,
  knownText,
  named,
  ofKind,
  type Part,
  partOf,
  specOf,
  valueIn,
} from '../../src/sources/talos/cluster-api/objects.ts';
import { infrastructureOf, workerGroupsOf } from '../../src/sources/talos/cluster-api/pools.ts';
import { hasVariable } from '../../src/sources/talos/variables.ts';
import { type Manifest, nameOf } from '../../src/syntax/manifests.ts';
import { sideroCluster } from './examples.ts';

interface Reference {
  kind: string | undefined;
  name: Part;
  namespace?: string;
}

const referenceAt = (part: Part): Reference => ({
  kind: knownText(part, 'kind'),
  name: inside(part, 'name'),
  namespace: stringAt(valueIn(part), 'namespace') ?? part.at.namespace,
});

/** Servers register themselves, so a serverRef is not followed. */
function referencesOf(objects: readonly Manifest[]): Reference[] {
  const metal = [...ofKind(objects, 'MetalMachineTemplate'), ...ofKind(objects, 'MetalMachine')];
  return [
    ...ofKind(objects, 'Cluster').flatMap((cluster) =>
      ['controlPlaneRef', 'infrastructureRef'].map((key) => referenceAt(partOf(cluster, 'spec', key))),
    ),
    ...ofKind(objects, 'TalosControlPlane').map((plane) => referenceAt(infrastructureOf(plane))),
    ...workerGroupsOf(objects).flatMap((group) => [
      { kind: 'Cluster', name: partOf(group, 'spec', 'clusterName'), namespace: group.namespace },
      referenceAt(inside(specOf(group), 'bootstrap', 'configRef')),
      referenceAt(inside(specOf(group), 'infrastructureRef')),
    ]),
    ...metal.map((machine) => ({ kind: 'ServerClass', name: inside(specOf(machine), 'serverClassRef', 'name') })),
  ];
}

export const danglingReference: Rule = {
  id: 'talos/dangling-reference',
  severity: 'warning',
  summary: 'A Cluster API object names another that is not among the files.',
  why: 'Controllers wait without end for what a reference names. It may exist already, so this is said only where the files seem meant to hold it.',
  source: 'siderolabs/sidero templates/cluster-template.yaml',
  effect: { outcome: 'stall', consequence: 'unless the object exists already, its machines are never created.' },
  help: 'Correct the name, or add the object.',
  examples: { failing: sideroCluster({ template: 'lab-cp' }), passing: sideroCluster() },
  check({ resources, talos }, report) {
    if (!talos?.pools?.length) return;
    const isWholeTemplate = ['Cluster', 'TalosControlPlane'].every((kind) => ofKind(resources, kind).length > 0);
    for (const { kind, name, namespace } of referencesOf(resources)) {
      const wanted = valueIn(name);
      if (kind === undefined || typeof wanted !== 'string' || named(resources, kind, wanted, namespace)) continue;
      const names = ofKind(resources, kind).map((other) => other.name ?? '');
      if (names.length === 0 && (!isWholeTemplate || kind === 'ServerClass')) continue;
      if ([wanted, ...names].some(hasVariable) || (kind === 'ServerClass' && wanted === 'any')) continue;
      const meant = names.includes(wanted) ? undefined : closest(wanted, names);
      report({
        ...name,
        message: `${nameOf(name.at)} names ${kind} ${quote(wanted)}, which is ${names.includes(wanted) ? 'in another namespace' : 'not among these files'}.`,
        help: meant && `Did you mean ${quote(meant)}?`,
      });
    }
  },
};
