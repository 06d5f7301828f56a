// Validates with ajv one schema node at a time, so that only the branches which an object uses are ever compiled.
// Nodes with the same keywords, such as the thousands of plain strings, share one compiled function.
import type { ErrorObject, ValidateFunction } from 'ajv';
import { isObject, type Json, type JsonObject, objectAt, own, type Path } from '../../input/json.ts';
import { library } from '../../support/libraries.ts';
import { memoize, once } from '../../support/memoize.ts';
import { counted, listed } from '../../support/wording.ts';
import { type SchemaFault, TYPE_WORDS } from '../fault.ts';
import { type OpenApiSchema, propertiesOf, schemaOfField } from './openapi.ts';
import { type Pattern, re2Pattern } from './patterns.ts';

const OWN_KEYWORDS: readonly string[] = [
  ...['type', 'enum', 'required', 'pattern', 'minLength', 'maxLength', 'minimum', 'maximum', 'multipleOf'],
  ...['minItems', 'maxItems', 'minProperties', 'maxProperties'],
];

const ajv = once(() => {
  const regExp = (source: string): Pattern & { toString(): string } => ({
    test: (text) => re2Pattern(source)?.test(text) ?? true,
    toString: () => source,
  });
  const code = { optimize: false, regExp: Object.assign(regExp, { code: 're2' }) };
  return new (library('ajv').Ajv)({
    allErrors: true,
    strict: false,
    meta: false,
    validateSchema: false,
    messages: false,
    logger: false,
    ownProperties: true,
    code,
  });
});

/** A node's own keywords in JSON Schema's spelling. Inside `anyOf` and its kin, the nested ones too. */
function keywordsOf(schema: OpenApiSchema, nested: boolean): JsonObject {
  const keywords = Object.fromEntries(Object.entries(schema).filter(([name]) => OWN_KEYWORDS.includes(name)));
  const branch = (value: Json | undefined): Json => (isObject(value) ? keywordsOf(value, true) : {});
  if (schema['x-kubernetes-int-or-string'] === true) keywords.type = ['integer', 'string'];
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (schema[flag] === true && typeof schema[bound] === 'number') keywords[flag] = schema[bound];
  }
  for (const name of ['allOf', 'anyOf', 'oneOf']) {
    const branches = schema[name];
    if (Array.isArray(branches) && branches.length > 0) keywords[name] = branches.map(branch);
  }
  if (schema.not) keywords.not = branch(schema.not);
  if (nested && schema.items) keywords.items = branch(schema.items);
  if (nested)
    keywords.properties = Object.fromEntries(
      Object.entries(propertiesOf(schema)).map(([name, field]) => [name, branch(field)]),
    );
  return keywords;
}

const validators = new Map<string, ValidateFunction | undefined>();

function compile(keywords: JsonObject): ValidateFunction | undefined {
  try {
    return ajv().compile(keywords);
  } catch {
    // The fault is the CRD's, and is reported there.
    return undefined;
  }
}

const validatorOf = memoize((schema: OpenApiSchema): ValidateFunction | undefined => {
  const keywords = keywordsOf(schema, false);
  const key = JSON.stringify(keywords);
  if (!validators.has(key)) validators.set(key, compile(keywords));
  return validators.get(key);
});

const COMPARISONS: Readonly<Record<string, string>> = { '>=': 'at least', '<=': 'at most', '>': 'above', '<': 'below' };

const bound = ({ comparison, limit }: ErrorObject['params']): string => `be ${COMPARISONS[comparison]} ${limit}`;

const REQUIREMENTS: Readonly<Record<string, (params: ErrorObject['params']) => string>> = {
  pattern: ({ pattern }) => `match ${pattern}`,
  minLength: ({ limit }) => `have at least ${counted(limit, 'character')}`,
  maxLength: ({ limit }) => `have at most ${counted(limit, 'character')}`,
  minItems: ({ limit }) => `have at least ${counted(limit, 'item')}`,
  maxItems: ({ limit }) => `have at most ${counted(limit, 'item')}`,
  minProperties: ({ limit }) => `have at least ${counted(limit, 'field')}`,
  maxProperties: ({ limit }) => `have at most ${counted(limit, 'field')}`,
  minimum: bound,
  maximum: bound,
  exclusiveMinimum: bound,
  exclusiveMaximum: bound,
  multipleOf: ({ multipleOf }) => `be a multiple of ${multipleOf}`,
  anyOf: () => 'fit one of the forms that its schema lists under anyOf',
  oneOf: () => 'fit exactly one of the forms that its schema lists under oneOf',
  not: () => 'not fit the form that its schema excludes',
};

function faultOf(
  { keyword, params, instancePath }: ErrorObject,
  value: Json,
  schema: OpenApiSchema,
  path: Path,
): SchemaFault {
  if (instancePath)
    return { code: 'constraint', path, value, requirement: 'fit every form that its schema lists under allOf' };
  if (keyword === 'required') return { code: 'required', path: [...path, params.missingProperty] };
  if (keyword === 'enum') return { code: 'enum', path, value, allowed: params.allowedValues };
  if (keyword !== 'type')
    return { code: 'constraint', path, value, requirement: REQUIREMENTS[keyword]?.(params) ?? `satisfy ${keyword}` };
  const expected = listed(
    [params.type].flat().map((type: string) => own(TYPE_WORDS, type) ?? type),
    'or',
  );
  return {
    code: 'type',
    path,
    value,
    expected,
    itemFields: Object.keys(objectAt(schema, 'items', 'properties') ?? {}),
  };
}

export function validate(value: Json, schema: OpenApiSchema, path: Path, faults: SchemaFault[]): void {
  if (value === null && schema.nullable === true) return;
  const validator = validatorOf(schema);
  if (validator && !validator(value)) {
    const errors = (validator.errors ?? []).filter(({ schemaPath }) => !/\/(?:anyOf|oneOf)\//.test(schemaPath));
    const wrongType = errors.find(({ keyword, instancePath }) => keyword === 'type' && !instancePath);
    for (const error of wrongType ? [wrongType] : errors) faults.push(faultOf(error, value, schema, path));
    if (wrongType) return;
  }
  const items = objectAt(schema, 'items');
  if (Array.isArray(value) && items)
    for (const [index, item] of value.entries()) validate(item, items, [...path, index], faults);
  if (!isObject(value)) return;
  for (const [key, item] of Object.entries(value)) {
    const field = schemaOfField(schema, key);
    if (field) validate(item, field, [...path, key], faults);
  }
}
