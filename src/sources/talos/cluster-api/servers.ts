// Which of the listed Servers a machine can get: sidero app/sidero-controller-manager/api/v1alpha2/serverclass_filter.go.
import { listAt, valueAt } from '../../../core/json.ts';
import { hasVariable } from '../../../core/placeholders.ts';
import type { Field } from '../../../model/field.ts';
import { equalTo, labelsAt, meets, selects } from '../../../model/label-selectors.ts';
import type { ReadableObject } from '../../../model/readable-object.ts';
import { ofKind, targetOf } from './objects.ts';

export interface ServerSource {
  serverClass?: ReadableObject;
  /** Undefined where the class is not at hand. Hardware qualifiers are taken to match. */
  servers?: readonly ReadableObject[];
}

function mayBelong(server: ReadableObject, serverClass: ReadableObject): boolean {
  const [labels, selector] = [
    valueAt(server.value, 'metadata', 'labels'),
    valueAt(serverClass.value, 'spec', 'selector'),
  ];
  const alternatives = listAt(serverClass.value, 'spec', 'qualifiers', 'labelSelectors');
  if (hasVariable(JSON.stringify([labels, selector, alternatives]))) return true;

  return (
    selects(selector, labelsAt(labels)) &&
    (alternatives.length === 0 ||
      alternatives.some((one) => equalTo(labelsAt(one)).some((label) => meets(labelsAt(labels), label))))
  );
}

/** `machine` is the spec of a MetalMachine. */
export function serverSourceOf(objects: readonly ReadableObject[], machine: Field): ServerSource {
  if (machine.get('serverRef').value) {
    const server = targetOf(objects, machine.get('serverRef'), 'Server');
    return { servers: server && [server] };
  }
  const serverClass = targetOf(objects, machine.get('serverClassRef'), 'ServerClass');
  const all = ofKind(objects, 'Server');
  if (serverClass) return { serverClass, servers: all.filter((server) => mayBelong(server, serverClass)) };
  return { servers: machine.get('serverClassRef.name').value === 'any' ? all : undefined };
}

export function isOffered({ value }: ReadableObject): boolean {
  return Boolean(valueAt(value, 'spec', 'accepted')) && valueAt(value, 'spec', 'cordoned') !== true;
}
