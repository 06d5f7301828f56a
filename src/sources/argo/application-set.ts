import { isObject, type JsonObject, listAt, objectAt, type Path, valueAt } from '../../core/json.ts';
import { type Manifest, withValue } from '../../syntax/manifests.ts';
import type { Surroundings } from '../gitops/controller.ts';
import { parametersOf } from './generators.ts';
import { fill } from './parameters.ts';

/** A generator's own template wins, wherever it is not empty. */
function merged(base: JsonObject, over: JsonObject): JsonObject {
  const entries = Object.entries(over).flatMap(([key, value]) => {
    const below = objectAt(base, key);
    return value === '' || value === null ? [] : [[key, isObject(value) && below ? merged(below, value) : value]];
  });
  return { ...base, ...Object.fromEntries(entries) };
}

/** The Applications that a set is known to generate, each located in its template. */
export function applicationsOf(set: Manifest, surroundings: Surroundings): Manifest[] {
  const isGo = valueAt(set.value, 'spec', 'goTemplate') === true;
  // The patch is a template of its own, which may change any part of the source.
  if (valueAt(set.value, 'spec', 'templatePatch')) return [];
  return listAt(set.value, 'spec', 'generators').flatMap((generator, index) => {
    const at = ['spec', 'generators', index];
    const own = [...at, objectAt(generator, 'git') ? 'git' : 'list', 'template'];
    const template = merged(objectAt(set.value, 'spec', 'template') ?? {}, objectAt(set.value, ...own) ?? {});
    const placeOf = (path: Path): Path => [
      ...(typeof valueAt(set.value, ...own, ...path) === 'string' ? own : ['spec', 'template']),
      ...path,
    ];
    return (parametersOf(set, at, isGo, surroundings) ?? []).flatMap((parameters) => {
      const filled = fill(template, parameters, isGo);
      const metadata = { ...objectAt(filled, 'metadata'), namespace: set.namespace ?? '' };
      const value = { ...filled, apiVersion: set.apiVersion, kind: 'Application', metadata };
      return withValue(set, value, (path, part) => set.locate(placeOf(path), part)) ?? [];
    });
  });
}
