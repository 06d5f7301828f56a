import { closest, defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import {
  infrastructureOf,
  knownText,
  named,
  ofKind,
  onTalos,
  specOf,
  workerGroupsOf,
} from '../../src/rule-api/talos.ts';
import { hasVariable, stringAt } from '../../src/rule-api/values.ts';
import { nameOf, type ReadableObject } from '../../src/rule-api/views.ts';
import { sideroCluster } from './support/examples.ts';

interface Reference {
  kind: string | undefined;
  name: Field;
  namespace?: string;
}

const referenceAt = (part: Field): Reference => ({
  kind: knownText(part.get('kind')),
  name: part.get('name'),
  namespace: stringAt(part.value, 'namespace') ?? part.at.identity?.namespace,
});

/** Servers register themselves, so a serverRef is not followed. */
function referencesOf(objects: readonly ReadableObject[]): Reference[] {
  const metal = [...ofKind(objects, 'MetalMachineTemplate'), ...ofKind(objects, 'MetalMachine')];
  return [
    ...ofKind(objects, 'Cluster').flatMap((cluster) =>
      ['controlPlaneRef', 'infrastructureRef'].map((key) => referenceAt(cluster.entry('spec', key))),
    ),
    ...ofKind(objects, 'TalosControlPlane').map((plane) => referenceAt(infrastructureOf(plane))),
    ...workerGroupsOf(objects).flatMap((group) => [
      { kind: 'Cluster', name: group.get('spec.clusterName'), namespace: group.namespace },
      referenceAt(specOf(group).get('bootstrap.configRef')),
      referenceAt(specOf(group).get('infrastructureRef')),
    ]),
    ...metal.map((machine) => ({ kind: 'ServerClass', name: specOf(machine).get('serverClassRef.name') })),
  ];
}

export const danglingReference = defineRule({
  id: 'talos/dangling-reference',
  severity: 'warning',
  summary: 'A Cluster API object names another that is not among the files.',
  why: 'Controllers wait without end for what a reference names. It may exist already, so this is said only where the files seem meant to hold it.',
  source: 'siderolabs/sidero templates/cluster-template.yaml',
  effect: { outcome: 'stall', consequence: 'unless the object exists already, its machines are never created.' },
  help: 'Correct the name, or add the object.',
  examples: () => ({ failing: sideroCluster({ template: 'lab-cp' }), passing: sideroCluster() }),
  check: onTalos((talos, { resources }) => {
    if (!talos.pools?.length) return;
    const isWholeTemplate = ['Cluster', 'TalosControlPlane'].every((kind) => ofKind(resources, kind).length > 0);
    for (const { kind, name, namespace } of referencesOf(resources)) {
      const wanted = name.value;
      if (kind === undefined || typeof wanted !== 'string' || named(resources, kind, wanted, namespace)) continue;
      const names = ofKind(resources, kind).map((other) => other.name ?? '');
      if (names.length === 0 && (!isWholeTemplate || kind === 'ServerClass')) continue;
      if ([wanted, ...names].some(hasVariable) || (kind === 'ServerClass' && wanted === 'any')) continue;
      const meant = names.includes(wanted) ? undefined : closest(wanted, names);
      name.report(
        `${nameOf(name.at)} names ${kind} ${quote(wanted)}, which is ${names.includes(wanted) ? 'in another namespace' : 'not among these files'}.`,
        { help: meant && `Did you mean ${quote(meant)}?` },
      );
    }
  }),
});
