// The installer binds install-config.yaml to Go types: names match in any letter case, and scalars become strings.
import type { Release } from '../../cluster/release.ts';
import {
  isObject,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  own,
  type Path,
  setOwn,
  stringsAt,
} from '../../input/json.ts';
import { keepsUnknownFields, type OpenApiSchema, propertiesOf } from '../custom/openapi.ts';
import { type SchemaFault, TYPE_WORDS } from '../fault.ts';
import { expandShorthand, readSchemaFile } from '../shorthand.ts';

export interface DecodedInstallConfig {
  decoded: JsonObject;
  faults: SchemaFault[];
  /** A path into `decoded`, spelt as the file spells it. */
  writtenPath(path: Path): Path;
}

const HAS_TYPE: Readonly<Record<string, (value: Json) => boolean>> = {
  string: (value) => typeof value !== 'object',
  integer: Number.isInteger,
  boolean: (value) => typeof value === 'boolean',
  array: Array.isArray,
  object: isObject,
};

const inAnyCase = (name: string, names: readonly string[]): string | undefined =>
  names.find((other) => other.toLowerCase() === name.toLowerCase());

function decodeObject(value: JsonObject, schema: OpenApiSchema, path: Path, faults: SchemaFault[]): JsonObject {
  const known = Object.keys(propertiesOf(schema));
  const decoded: JsonObject = {};
  const given = new Set<string>();
  for (const [key, written] of Object.entries(value)) {
    const name = inAnyCase(key, known) ?? key;
    const field = objectAt(schema, 'properties', name) ?? (keepsUnknownFields(schema) ? {} : undefined);
    if (!field) faults.push({ code: 'unknown-field', path: [...path, key], known });
    if (!field || written === null) continue;
    given.add(name);
    const item = decodeValue(written, field, [...path, name], faults);
    if (item !== undefined) setOwn(decoded, name, item);
  }
  for (const name of stringsAt(schema, 'required'))
    if (!given.has(name)) faults.push({ code: 'required', path: [...path, name] });
  return decoded;
}

function decodeValue(value: Json, schema: OpenApiSchema, path: Path, faults: SchemaFault[]): Json | undefined {
  const type = String(schema.type);
  if (own(HAS_TYPE, type)?.(value) === false) {
    faults.push({
      code: 'type',
      path,
      value,
      expected: TYPE_WORDS[type] ?? type,
      itemFields: Object.keys(objectAt(schema, 'items', 'properties') ?? {}),
    });
    return undefined;
  }
  if (isObject(value)) return type === 'object' ? decodeObject(value, schema, path, faults) : value;
  if (Array.isArray(value))
    return value.map((item, index) =>
      item === null ? null : (decodeValue(item, objectAt(schema, 'items') ?? {}, [...path, index], faults) ?? null),
    );
  const scalar = type === 'string' ? String(value) : value;
  const allowed = listAt(schema, 'enum');
  if (allowed.length > 0 && scalar !== '' && !allowed.includes(scalar))
    faults.push({ code: 'enum', path, value, allowed });
  return scalar;
}

function spelling(root: Json, path: Path): Path {
  let value: Json | undefined = root;
  return path.map((step) => {
    const written =
      typeof step === 'string' && isObject(value) && !Object.hasOwn(value, step)
        ? (inAnyCase(step, Object.keys(value)) ?? step)
        : step;
    value = typeof written === 'number' ? listAt(value)[written] : own(objectAt(value), written);
    return written;
  });
}

export function installConfigSchema(release: Release): OpenApiSchema {
  const file = readSchemaFile('openshift', 'install-config.yaml');
  return expandShorthand(file.schema ?? 'any', objectAt(file, 'definitions') ?? {}, release);
}

export function decodeInstallConfig(value: Json, release: Release): DecodedInstallConfig {
  const faults: SchemaFault[] = [];
  const decoded = objectAt(decodeValue(value ?? {}, installConfigSchema(release), [], faults)) ?? {};
  return { decoded, faults, writtenPath: (path) => spelling(value, path) };
}
