// What the mutators can put in a place: whatever the fixtures have under the same key, and what the OpenAPI allows.

import { groupBy } from '../../src/core/collections.ts';
import { isObject, type Json, type JsonObject, own, type Path, valueAt } from '../../src/core/json.ts';
import type { BuiltinStruct } from '../../src/schema/builtin/format.ts';
import type { KubernetesTypes } from '../../src/schema/builtin/types.ts';
import type { Site } from './mutators.ts';

export function pathsIn(value: Json, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [path];
  const children = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return [path, ...children.flatMap(([step, child]) => pathsIn(child, [...path, step]))];
}

/** The last key of a path, and whether it leads to an item of that key's list. */
const placeOf = (path: Path): string =>
  `${path.findLast((step) => typeof step === 'string')}${typeof path.at(-1) === 'number' ? '[]' : ''}`;

const SAMPLES: Readonly<Record<string, readonly Json[]>> = {
  string: ['', 'sample', 'Not valid'],
  boolean: [true, false],
  int32: [-1, 0, 2],
  int64: [-1, 0, 2],
  quantity: ['-1', '2'],
  'int-or-string': [0, 'sample'],
  '[]string': [[], ['sample'], ['Not valid']],
};

function structAt(types: KubernetesTypes, object: JsonObject, path: Path): BuiltinStruct | undefined {
  let type = types.kind(String(object.apiVersion), String(object.kind))?.type ?? '';
  for (const step of path)
    type = /^[[{]/.test(type) ? type.slice(2) : (own(types.struct(type)?.fields, String(step)) ?? '');
  return types.struct(type);
}

function samplesOf({ fields, enums }: BuiltinStruct): [string, Json][] {
  return Object.entries(fields).flatMap(([key, type]) => {
    const samples = own(SAMPLES, type) ?? (type.startsWith('[]') ? [[], [{}]] : [{}]);
    const allowed = (own(enums, key) ?? []).slice(0, 8).map((value) => (type === 'string' ? value : [value]));
    return [...samples, ...allowed].map((sample): [string, Json] => [key, sample]);
  });
}

export type Vocabulary = (object: JsonObject, path: Path) => Pick<Site, 'elsewhere' | 'otherFields'>;

export function vocabularyOf(fixtures: readonly JsonObject[], types: KubernetesTypes): Vocabulary {
  const found = fixtures.flatMap((fixture) =>
    pathsIn(fixture).map((path) => ({ place: placeOf(path), value: valueAt(fixture, ...path) ?? null })),
  );
  const byPlace = groupBy(found, ({ place }) => place);
  const valuesAt = (path: Path): Json[] => (byPlace.get(placeOf(path)) ?? []).map(({ value }) => value);
  return (object, path) => ({
    elsewhere() {
      const allowed = own(structAt(types, object, path.slice(0, -1))?.enums, String(path.at(-1))) ?? [];
      return [...valuesAt(path), ...allowed];
    },
    otherFields() {
      const [struct, here] = [structAt(types, object, path), valueAt(object, ...path)];
      const seen = valuesAt(path)
        .filter(isObject)
        .flatMap((map) => Object.entries(map));
      const siblings = struct ? [...seen.filter(([key]) => key in struct.fields), ...samplesOf(struct)] : seen;
      return siblings.filter(([key]) => valueAt(here, key) === undefined);
    },
  });
}
