// The scope of a module: its variables, fitted to their types, and its locals.

import type { Block, Expression } from '../../../syntax/hcl/tree.ts';
import type { Module } from '../module.ts';
import { EMPTY_SCOPE, evaluate, type Scope } from './evaluate.ts';
import { asDefault, booleanOf, isNull, numberOf, scalar, textOf, type Value } from './value.ts';

/** What a module's variables are set to. One that is missing takes its default. */
export type Inputs = ReadonlyMap<string, Value>;

/** How many locals may wait on one another before the next is taken as unknown. */
const LONGEST_CHAIN = 20;

const constant = (expression: Expression): Value => evaluate(expression, EMPTY_SCOPE);

export function isSensitive({ attributes }: Block): boolean {
  return ['sensitive', 'ephemeral'].some((name) => {
    const mark = attributes.get(name);
    return mark !== undefined && booleanOf(constant(mark)) !== false;
  });
}

/** An object type drops what it does not declare, and fills in its optional attributes. */
function fittedObject(value: Value & { kind: 'map' }, shape: Expression & { form: 'object' }): Value {
  const entries = new Map<string, Value>();
  for (const [key, declared] of shape.entries) {
    const name = textOf(constant(key)) ?? '';
    const [type, fallback] = declared.form === 'call' && declared.name === 'optional' ? declared.operands : [declared];
    const given = value.entries.get(name) ?? scalar(null, value.locate);
    entries.set(name, fitted(isNull(given) && fallback ? asDefault(constant(fallback)) : given, type));
  }
  return { ...value, entries };
}

function converted(value: Value & { kind: 'scalar' }, type: string): Value {
  if (type === 'number') return { ...value, scalar: numberOf(value) ?? value.scalar };
  if (type === 'bool') return { ...value, scalar: booleanOf(value) ?? value.scalar };
  return type === 'string' ? { ...value, scalar: textOf(value) ?? null } : value;
}

function fitted(value: Value, type: Expression | undefined): Value {
  if (type?.form === 'name' && value.kind === 'scalar') return converted(value, type.name);
  if (type?.form !== 'call') return value;
  const [inner] = type.operands;
  if (value.kind === 'list') return { ...value, items: value.items.map((item) => fitted(item, inner)) };
  if (value.kind !== 'map') return value;
  if (type.name === 'object' && inner?.form === 'object') return fittedObject(value, inner);
  return { ...value, entries: new Map([...value.entries].map(([key, item]) => [key, fitted(item, inner)])) };
}

/** A sensitive value is never evaluated, so that no message can give it away. */
function variableValue(variable: Block | undefined, given: Value | undefined): Value | undefined {
  if (!variable || isSensitive(variable)) return undefined;
  const [fallback, nullable] = [variable.attributes.get('default'), variable.attributes.get('nullable')];
  const takesDefault = !given || (isNull(given) && nullable && booleanOf(constant(nullable)) === false);
  const value = takesDefault ? fallback && asDefault(constant(fallback)) : given;
  return value && fitted(value, variable.attributes.get('type'));
}

export function scopeOf(module: Module, inputs: Inputs, root: string, file: Scope['file']): Scope {
  const values = new Map<string, Value | undefined>();
  let waiting = 0;
  const compute = (holder: string, name: string): Value | undefined => {
    if (holder === 'var') return variableValue(module.variables.get(name), inputs.get(name));
    if (holder === 'path') return scalar(name === 'module' ? module.folder : root, module.locate);
    const local = holder === 'local' && waiting < LONGEST_CHAIN ? module.locals.get(name) : undefined;
    return local && evaluate(local, scope);
  };
  const scope: Scope = {
    file,
    member(holder, name) {
      const key = `${holder}.${name}`;
      if (!values.has(key)) {
        // Locals that refer to each other in a ring find this, and are unknown.
        values.set(key, undefined);
        waiting++;
        values.set(key, compute(holder, name));
        waiting--;
      }
      return values.get(key);
    },
  };
  return scope;
}
