// The server refuses a rule whose worst case may cost too much. This follows its estimate, but counts as nothing what
// it would have to guess, so the result is a floor: a rule that is too costly here is too costly there.

import { sum } from '../../core/collections.ts';
import { isObject, listAt, numberAt, objectAt, own, stringsAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { isIntOrString, type OpenApiSchema, propertiesOf, schemaOfField } from '../custom/openapi.ts';
import { propertyName, typeOfSchema } from './schema-view.ts';
import type { Call, Expression, Loop } from './syntax.ts';

const REQUEST_BYTES = 3 * 1024 * 1024;
const BYTES_PER_CHARACTER = 4;

const SHORTEST_STRINGS: Readonly<Record<string, number>> = { duration: 3, date: 12, 'date-time': 21 };

/** The fewest bytes that a value takes in JSON. */
const leastBytes = memoize((schema: OpenApiSchema): number => {
  if (isIntOrString(schema) || schema.type === 'integer' || schema.type === 'number') return 1;
  if (schema.type === 'boolean') return 4;
  if (schema.type === 'string') return own(SHORTEST_STRINGS, String(schema.format)) ?? 2;
  const fields = [...new Set(stringsAt(schema, 'required'))].map((name) => {
    const field = own(propertiesOf(schema), name);
    return isObject(field) && field.default === undefined && typeOfSchema(field)
      ? name.length + leastBytes(field) + 4
      : 0;
  });
  return 2 + sum(fields);
});

/** How many such values fit in one request. */
export const mostInRequest = (schema: OpenApiSchema): number => Math.floor(REQUEST_BYTES / (leastBytes(schema) + 1));

/** The server ignores `items` and `additionalProperties` beside any other type. */
function partsOf(schema: OpenApiSchema = {}): { items?: OpenApiSchema; values?: OpenApiSchema } {
  if (isIntOrString(schema)) return {};
  if (schema.type === 'array') return { items: objectAt(schema, 'items') };
  return schema.type === 'object' ? { values: objectAt(schema, 'additionalProperties') } : {};
}

function largestSize(schema: OpenApiSchema): number {
  const { items, values } = partsOf(schema);
  if (items) return numberAt(schema, 'maxItems') ?? Math.floor((REQUEST_BYTES - 2) / (leastBytes(items) + 1));
  if (values) return numberAt(schema, 'maxProperties') ?? Math.floor((REQUEST_BYTES - 2) / (leastBytes(values) + 6));
  if (typeOfSchema(schema)?.name !== 'string') return 0;
  const maxLength = numberAt(schema, 'maxLength');
  if (maxLength !== undefined) return maxLength * BYTES_PER_CHARACTER;
  if (listAt(schema, 'enum').length === 0) return REQUEST_BYTES - 2;
  return stringsAt(schema, 'enum').reduce((longest, { length }) => Math.max(longest, length), 0);
}

interface Estimate {
  cost: number;
  /** The most characters or items. */
  size: number;
  /** Where the value is a part of `self`. */
  schema?: OpenApiSchema;
}

type Variables = ReadonlyMap<string, OpenApiSchema | undefined>;

const NOTHING: Estimate = { cost: 0, size: 0 };

const part = (cost: number, schema?: OpenApiSchema): Estimate => ({
  cost,
  size: schema ? largestSize(schema) : 0,
  schema,
});

const scan = (size: number): number => Math.ceil(size / 10);

function callEstimate({ name, args }: Call, variables: Variables): Estimate {
  const operands = args.map((arg) => estimate(arg, variables));
  const [a = NOTHING, b = NOTHING] = operands;
  const costing = (cost: number, size = 0): Estimate => ({ cost: cost + sum(operands.map((one) => one.cost)), size });
  if (/^(?:\.matches|\.find|\.findAll)$/.test(name)) return costing(scan(a.size + 1) * Math.ceil(b.size / 4));
  if (name === '==' || name === '!=') return costing(scan(Math.min(a.size, b.size)), 1);
  if (/^[<>]=?$/.test(name)) return costing(a.schema?.type === 'integer' ? 1 : scan(Math.min(a.size, b.size)), 1);
  if (/^\.(?:starts|ends)With$/.test(name)) return costing(scan(b.size));
  if (/^\.(?:lowerAscii|upperAscii|substring|trim)$/.test(name)) return costing(scan(a.size), a.size);
  if (/^(?:url|cidr|ip|isIP|isCIDR)$/.test(name)) return costing(scan(a.size));
  if (/^\.(?:isSorted|sum|min|max)$/.test(name)) return costing(a.size);
  if (name === '.contains') return costing(scan(a.size) * scan(b.size));
  if (name === '.split' || name === '.replace') return costing(scan(a.size * 2), args.length === 2 ? a.size : 0);
  if (name === 'in') return costing(partsOf(b.schema).items || args[1]?.op === 'list' ? b.size : 0, 1);
  return /^(?:\.?size|!)$/.test(name) ? costing(1, 1) : costing(0);
}

/** What the expansion of each macro adds to one round. */
const ROUND_COSTS: Readonly<Record<string, number>> = { all: 3, exists: 4, exists_one: 2, filter: 13, map: 12 };

function loopEstimate({ macro, range, variables: names, filter, body }: Loop, outer: Variables): Estimate {
  const { cost, size, schema } = estimate(range, outer);
  const roundCost = own(ROUND_COSTS, macro);
  if (roundCost === undefined) return { cost, size: 0 };
  const item = names.length === 1 ? partsOf(schema).items : undefined;
  const variables = new Map([...outer, ...names.map((name) => [name, item] as const)]);
  const round = roundCost + estimate(body, variables).cost + (filter ? estimate(filter, variables).cost : 0);
  return { cost: cost + size * round + 1, size: macro === 'filter' || macro === 'map' ? size : 1 };
}

function estimate(expression: Expression, variables: Variables): Estimate {
  const costOf = (child: Expression): number => estimate(child, variables).cost;
  switch (expression.op) {
    case 'literal':
      return { cost: 0, size: typeof expression.value === 'string' ? [...expression.value].length : 1 };
    case 'variable':
      return part(1, variables.get(expression.name));
    case 'list':
      return { cost: 10 + sum(expression.items.map(costOf)), size: expression.items.length };
    case 'map':
      return { cost: 30 + sum(expression.entries.flat().map(costOf)), size: expression.entries.length };
    case 'optional':
      return { cost: costOf(expression.target), size: 0 };
    case 'has':
      return { cost: costOf(expression.target), size: 1 };
    case 'select': {
      const { cost, schema } = estimate(expression.target, variables);
      if (!schema?.properties || expression.optional) return part(cost);
      return part(cost + 1, schemaOfField(schema, propertyName(expression.field)));
    }
    case 'index': {
      const { cost, schema } = estimate(expression.target, variables);
      const { items, values } = partsOf(schema);
      return part(cost + costOf(expression.key) + 1, expression.optional ? undefined : (items ?? values));
    }
    case '&&':
    case '||':
      return { cost: costOf(expression.left) + costOf(expression.right), size: 1 };
    case 'if':
      return part(costOf(expression.condition) + Math.max(costOf(expression.yes), costOf(expression.no)));
    case 'call':
      return callEstimate(expression, variables);
    case 'loop':
      return loopEstimate(expression, variables);
  }
}

/** The least that the server estimates for one run of an expression whose `self` has this schema. */
export function leastCost(expression: Expression, schema: OpenApiSchema, optionalOldSelf: boolean): number {
  return estimate(expression, new Map(Object.entries({ self: schema, oldSelf: optionalOldSelf ? undefined : schema })))
    .cost;
}
