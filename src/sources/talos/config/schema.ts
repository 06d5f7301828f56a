// Expands the notation of schemas/talos/, which its README describes.
import { isObject, type Json, type JsonObject, objectAt, own, stringsAt } from '../../../core/json.ts';
import { memoize, memoizeByValue, once } from '../../../core/memoize.ts';
import { readTalosVersion, type TalosVersion, talosVersion } from '../../../core/versions.ts';
import { readSchemaFile } from '../../../schema/shorthand.ts';
import { oneOf, SCALAR_TYPES, type ScalarType } from './scalar-types.ts';

interface Marks {
  replace?: boolean;
  reset?: boolean;
  noNull?: boolean;
  mergeBy?: readonly string[];
}

export type ValueType = Marks &
  (
    | { shape: 'any' }
    | { shape: 'scalar'; name: string; scalar: ScalarType }
    | { shape: 'list'; item: ValueType }
    | { shape: 'map'; value: ValueType }
    | { shape: 'struct'; fields: ReadonlyMap<string, ValueType> }
  );

export const ANY: ValueType = { shape: 'any' };

/** The kind of the main document, which names none. */
export const MAIN = '';

const definitions = once(
  (): JsonObject => ({ ...readSchemaFile('talos/v1alpha1.yaml'), ...readSchemaFile('talos/documents.yaml') }),
);

function keysOf(short: JsonObject): { name: string; since: TalosVersion; type: Json }[] {
  return Object.entries(short).flatMap(([names, type]) =>
    names.split(' ').map((key) => {
      const [name = key, since] = key.split('@');
      return { name, since: readTalosVersion(since) ?? talosVersion(0), type };
    }),
  );
}

function expandWord(word: string, version: TalosVersion): ValueType {
  if (word === 'any') return ANY;
  if (word === 'object') return { shape: 'map', value: ANY };
  const scalar = word.includes('|') ? oneOf(word.split('|')) : own(SCALAR_TYPES, word);
  if (scalar) return { shape: 'scalar', name: word, scalar };
  const definition = own(definitions(), word);
  if (!definition) throw new Error(`The Talos schema uses the undefined type ${word}.`);
  return expand(definition, version);
}

function expand(short: Json, version: TalosVersion): ValueType {
  if (Array.isArray(short)) return { shape: 'list', item: expand(short[0] ?? 'any', version) };
  if (!isObject(short)) return expandWord(String(short), version);
  const { $is, $values, $include, ...rest } = short;
  if ($values) return { shape: 'map', value: expand($values, version) };
  if ($is) {
    const marks = { replace: '$replace' in rest, reset: '$reset' in rest, noNull: '$noNull' in rest };
    return { ...expand($is, version), ...marks, mergeBy: stringsAt(rest, '$mergeBy') };
  }
  const included = $include ? expand($include, version) : ANY;
  const fields = new Map(included.shape === 'struct' ? included.fields : []);
  for (const { name, since, type } of keysOf(rest))
    if (since.ordinal <= version.ordinal) fields.set(name, expand(type, version));
  return { shape: 'struct', fields };
}

/** Every kind of document, with the release that brought it. */
export const documentKinds = once(
  () => new Map(keysOf(objectAt(definitions(), 'kinds') ?? {}).map((kind) => [kind.name, kind])),
);

const typesIn = memoize((version: TalosVersion) =>
  memoizeByValue(
    (kind: string) =>
      expand(
        kind === MAIN ? 'main' : { $include: documentKinds().get(kind)?.type ?? {}, 'apiVersion kind': 'string' },
        version,
      ),
    1000,
  ),
);

export const documentType = (kind: string, version: TalosVersion): ValueType => typesIn(version)(kind);

/** The type of what lies under a key, or in a list. */
export function typeBelow(type: ValueType, key: string): ValueType | undefined {
  if (type.shape === 'struct') return type.fields.get(key);
  if (type.shape === 'list') return type.item;
  return type.shape === 'map' ? type.value : ANY;
}
