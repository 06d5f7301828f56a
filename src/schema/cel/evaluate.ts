import { sum } from '../../core/collections.ts';
import { EvaluationError, fail, tooCostly } from './errors.ts';
import { overloadsOf } from './library/index.ts';
import { propertyName } from './schema-view.ts';
import type { Call, Expression, Loop } from './syntax.ts';
import { CelMap, compare, isList, Optional, typeNameOf, Uint, type Value, weightOf } from './values.ts';

export interface Frame {
  variables: ReadonlyMap<string, Value>;
  /** Shared by all frames of one evaluation. */
  budget: { left: number };
}

/** Throwing is slow, so an error that is absorbed has to count. */
const ERROR_COST = 50;

function spend({ budget }: Frame, cost: number): void {
  budget.left -= cost;
  if (budget.left < 0) tooCostly();
}

function test(expression: Expression, frame: Frame): boolean {
  const value = evaluate(expression, frame);
  return typeof value === 'boolean' ? value : fail(`it uses ${typeNameOf(value)} as a condition`);
}

/** Whether any condition is `wanted`. An error counts only if none is, whatever the order. */
function anyIs(wanted: boolean, conditions: Iterable<[Expression, Frame]>): boolean {
  let failure: EvaluationError | undefined;
  for (const [condition, frame] of conditions) {
    try {
      if (test(condition, frame) === wanted) return true;
    } catch (error) {
      if (!(error instanceof EvaluationError)) throw error;
      spend(frame, ERROR_COST);
      failure ??= error;
    }
  }
  if (failure) throw failure;
  return false;
}

function lookUp(target: Value, key: Value): Value | undefined {
  if (target instanceof CelMap) return target.get(target.isObject && typeof key === 'string' ? propertyName(key) : key);
  const index = key instanceof Uint ? key.count : key;
  if (isList(target) && (typeof index === 'bigint' || typeof index === 'number')) return target[Number(index)];
  return fail(`it reads a part of ${typeNameOf(target)}, which has none`);
}

function read(target: Value, key: Value, optional: boolean, what: string): Value {
  if (target instanceof Optional) return target.value === undefined ? target : read(target.value, key, true, what);
  const value = lookUp(target, key);
  if (optional) return new Optional(value);
  return value === undefined ? fail(`it reads ${what}`) : value;
}

function call({ name, args }: Call, frame: Frame): Value {
  const values: Value[] = [];
  for (const arg of args) {
    const value = evaluate(arg, frame);
    const isPresent = values.length === 0 && value instanceof Optional && value.value !== undefined;
    // The alternative is not evaluated where there is a value.
    if (isPresent && name === '.or') return value;
    if (isPresent && name === '.orValue') return value.value;
    values.push(value);
  }
  const overload = overloadsOf(name).find(({ accepts }) => accepts(values));
  if (!overload) return fail(`${name} does not take (${values.map(typeNameOf).join(', ')})`);
  spend(frame, overload.cost?.(values.map(weightOf)) ?? sum(values.map(weightOf)));
  return overload.run(values);
}

/** The values that the variables take in each round. */
function roundsOf(range: Value, variables: number): readonly (readonly Value[])[] {
  if (range instanceof CelMap) return range.entries();
  if (range instanceof Optional) return range.value === undefined ? [] : [[range.value]];
  if (!isList(range)) return fail(`it loops over ${typeNameOf(range)}`);
  return range.map((item, index) => (variables === 2 ? [BigInt(index), item] : [item]));
}

function mergedEntries(maps: readonly Value[]): CelMap {
  const entries = maps.flatMap((map) => (map instanceof CelMap ? map.entries() : fail('an entry is not a map')));
  const merged = new CelMap(entries);
  return merged.size === entries.length ? merged : fail('it makes a map with a repeated key');
}

function loop({ macro, range, variables, filter, body }: Loop, outer: Frame): Value {
  const values = roundsOf(evaluate(range, outer), variables.length);
  spend(outer, values.length * outer.variables.size);
  const rounds = values
    .map((round) => {
      const bound = new Map(outer.variables);
      for (const [index, name] of variables.entries()) bound.set(name, round[index] ?? null);
      return { first: round[0] ?? null, frame: { variables: bound, budget: outer.budget } };
    })
    .filter(({ frame }) => !filter || test(filter, frame));
  if (macro === 'all' || macro === 'exists') {
    const wanted = macro === 'exists';
    const conditions = rounds.map(({ frame }): [Expression, Frame] => [body, frame]);
    return anyIs(wanted, conditions) === wanted;
  }
  if (macro === 'exists_one' || macro === 'filter') {
    const kept = rounds.filter(({ frame }) => test(body, frame)).map(({ first }) => first);
    return macro === 'filter' ? kept : kept.length === 1;
  }
  const pairs = rounds.map(({ first, frame }): [Value, Value] => [first, evaluate(body, frame)]);
  const results = pairs.map(([, result]) => result);
  if (macro === 'map' || macro === 'transformList') return results;
  if (macro === 'optMap') return new Optional(results[0]);
  if (macro === 'optFlatMap') return results[0] ?? new Optional();
  spend(outer, weightOf(pairs));
  if (macro === 'sortBy') return pairs.sort(([, a], [, b]) => compare(a, b)).map(([item]) => item);
  return macro === 'transformMap' ? new CelMap(pairs) : mergedEntries(results);
}

function evaluateKey(expression: Expression, frame: Frame): Value {
  const key = evaluate(expression, frame);
  spend(frame, weightOf(key));
  return key;
}

/** One value, or none for an optional entry that is empty. */
function entryValues(entry: Expression, frame: Frame): Value[] {
  const value = evaluate(entry, frame);
  if (entry.op !== 'optional') return [value];
  if (!(value instanceof Optional)) return fail(`it has a ? before ${typeNameOf(value)}`);
  return value.value === undefined ? [] : [value.value];
}

/** Evaluates an expression that has passed the type checker. Throws `EvaluationError` or `Unsupported`. */
export function evaluate(expression: Expression, frame: Frame): Value {
  spend(frame, 1);
  switch (expression.op) {
    case 'literal':
      return expression.value;
    case 'variable':
      return frame.variables.get(expression.name) ?? null;
    case 'list':
      return expression.items.flatMap((item) => entryValues(item, frame));
    case 'map':
      return new CelMap(
        expression.entries.flatMap(([keyExpression, entry]) => {
          const key = evaluateKey(keyExpression, frame);
          return entryValues(entry, frame).map((value): [Value, Value] => [key, value]);
        }),
      );
    case 'optional':
      return evaluate(expression.target, frame);
    case 'has': {
      const found = read(evaluate(expression.target, frame), expression.field, true, '');
      return found instanceof Optional && found.value !== undefined;
    }
    case 'select': {
      const { target, field, optional } = expression;
      return read(evaluate(target, frame), field, optional, `${propertyName(field)}, which is not set`);
    }
    case 'index': {
      const { target, key, optional } = expression;
      return read(evaluate(target, frame), evaluateKey(key, frame), optional, 'an entry that does not exist');
    }
    case '&&':
    case '||': {
      const wanted = expression.op === '||';
      const sides = [expression.left, expression.right].map((side): [Expression, Frame] => [side, frame]);
      return anyIs(wanted, sides) === wanted;
    }
    case 'if':
      return evaluate(test(expression.condition, frame) ? expression.yes : expression.no, frame);
    case 'call':
      return call(expression, frame);
    case 'loop':
      return loop(expression, frame);
  }
}
