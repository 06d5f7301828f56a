// Which of the listed Servers a machine can get: sidero app/sidero-controller-manager/api/v1alpha2/serverclass_filter.go.
import { type Json, listAt, objectAt, stringAt, stringsAt, valueAt } from '../../../core/json.ts';
import type { Manifest } from '../../../syntax/manifests.ts';
import { hasVariable } from '../variables.ts';
import { inside, ofKind, type Part, targetOf, valueIn } from './objects.ts';

export interface ServerSource {
  serverClass?: Manifest;
  /** Undefined where the class is not at hand. Hardware qualifiers are taken to match. */
  servers?: readonly Manifest[];
}

function meets(label: string | undefined, expression: Json): boolean {
  const isListed = label !== undefined && stringsAt(expression, 'values').includes(label);
  const operator = stringAt(expression, 'operator');
  if (operator === 'In' || operator === 'NotIn') return isListed === (operator === 'In');
  return (label !== undefined) === (operator === 'Exists');
}

function mayBelong(server: Manifest, serverClass: Manifest): boolean {
  const [labels, selector] = [
    valueAt(server.value, 'metadata', 'labels'),
    valueAt(serverClass.value, 'spec', 'selector'),
  ];
  const alternatives = listAt(serverClass.value, 'spec', 'qualifiers', 'labelSelectors');
  if (hasVariable(JSON.stringify([labels, selector, alternatives]))) return true;
  const hasLabel = ([key, value]: [string, Json]): boolean => stringAt(labels, key) === value;
  return (
    Object.entries(objectAt(selector, 'matchLabels') ?? {}).every(hasLabel) &&
    listAt(selector, 'matchExpressions').every((one) => meets(stringAt(labels, stringAt(one, 'key') ?? ''), one)) &&
    (alternatives.length === 0 || alternatives.some((one) => Object.entries(objectAt(one) ?? {}).some(hasLabel)))
  );
}

/** `machine` is the spec of a MetalMachine. */
export function serverSourceOf(objects: readonly Manifest[], machine: Part): ServerSource {
  if (valueIn(machine, 'serverRef')) {
    const server = targetOf(objects, inside(machine, 'serverRef'), 'Server');
    return { servers: server && [server] };
  }
  const serverClass = targetOf(objects, inside(machine, 'serverClassRef'), 'ServerClass');
  const all = ofKind(objects, 'Server');
  if (serverClass) return { serverClass, servers: all.filter((server) => mayBelong(server, serverClass)) };
  return { servers: valueIn(machine, 'serverClassRef', 'name') === 'any' ? all : undefined };
}

export function isOffered({ value }: Manifest): boolean {
  return Boolean(valueAt(value, 'spec', 'accepted')) && valueAt(value, 'spec', 'cordoned') !== true;
}
