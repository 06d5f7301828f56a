// Reads OpenAPI schemas into the form of schemas/kubernetes/.
import { type Json, objectAt, stringAt, stringsAt, valueAt } from '../../src/core/json.ts';
import type { BuiltinStruct, TypeName } from '../../src/schema/builtin/format.ts';

/** Types with their own JSON decoding, which OpenAPI describes only loosely. */
const CUSTOM_DECODING: Readonly<Record<string, TypeName>> = {
  Quantity: 'quantity',
  IntOrString: 'int-or-string',
  Time: 'time',
  MicroTime: 'micro-time',
  RawExtension: 'any',
  FieldsV1: 'any',
  JSON: 'any',
  JSONSchemaPropsOrArray: 'any',
  JSONSchemaPropsOrBool: 'any',
  JSONSchemaPropsOrStringArray: 'any',
};

export const shortName = (name: string): string => name.split('.').slice(-3).join('.');

function typeOf(schema: Json | undefined): TypeName {
  const reference = stringAt(schema, '$ref') ?? stringAt(schema, 'allOf', 0, '$ref');
  if (reference) return CUSTOM_DECODING[reference.slice(reference.lastIndexOf('.') + 1)] ?? shortName(reference);
  const [type, format] = [stringAt(schema, 'type'), stringAt(schema, 'format')];
  if (type === 'array') return `[]${typeOf(valueAt(schema, 'items'))}`;
  if (type === 'object') return `{}${typeOf(valueAt(schema, 'additionalProperties'))}`;
  if (type === 'integer') return format ?? 'int64';
  return format === 'byte' ? 'bytes' : (type ?? 'any');
}

export function structOf(schema: Json): BuiltinStruct {
  const properties = Object.entries(objectAt(schema, 'properties') ?? {});
  const enums = properties
    .map(([name, field]): [string, string[]] => [
      name,
      [...stringsAt(field, 'enum'), ...stringsAt(field, 'items', 'enum')],
    ])
    .filter(([, values]) => values.length > 0);
  const required = stringsAt(schema, 'required');
  return {
    fields: Object.fromEntries(properties.map(([name, field]) => [name, typeOf(field)])),
    ...(required.length > 0 && { required }),
    ...(enums.length > 0 && { enums: Object.fromEntries(enums) }),
  };
}
