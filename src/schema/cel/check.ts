// The type checker. Where it is less exact than cel-go's it says `dyn`, so that what it refuses is certain.

import { parseGoDuration, parseTimestamp } from '../../core/go/time.ts';
import { own } from '../../core/json.ts';
import { isIn } from '../../core/releases.ts';
import type { KubernetesVersion, VersionId } from '../../core/versions.ts';
import { closest } from '../../core/wording.ts';
import { propertiesOf } from '../custom/openapi.ts';
import { isRe2Pattern } from '../custom/patterns.ts';
import { CompileError, Unsupported } from './errors.ts';
import { overloadsOf } from './library/index.ts';
import { propertyName, typeOfSchema } from './schema-view.ts';
import type { Call, Expression, Loop } from './syntax.ts';
import { BOOL, type CelType, commonType, DYN, INT, listOf, named, optionalOf, resultType, typeText } from './types.ts';
import { typeNameOf } from './values.ts';

export interface Scope {
  variables: ReadonlyMap<string, CelType>;
  /** The Kubernetes whose libraries may be called, where not all may. */
  libraries: KubernetesVersion | undefined;
  /** Is told of each variable that is read. */
  onRead(name: string): void;
}

const lacks = ({ libraries }: Scope, from?: VersionId<'kubernetes'>): boolean =>
  libraries !== undefined && !isIn(libraries, { from });

/** Bounds the types that nested literals can build, which double with each level. */
const LONGEST_TYPE = 500;

/** By function, the argument that the server parses at once where it is a literal. */
const LITERAL_ARGUMENTS: Readonly<Record<string, [index: number, what: string, isValid: (text: string) => boolean]>> = {
  '.matches': [1, 'an RE2 pattern', isRe2Pattern],
  '.find': [1, 'an RE2 pattern', isRe2Pattern],
  '.findAll': [1, 'an RE2 pattern', isRe2Pattern],
  duration: [0, 'a duration', (text) => parseGoDuration(text) !== undefined],
  timestamp: [0, 'a timestamp', (text) => parseTimestamp(text) !== undefined],
};

function refuse(reason: string): never {
  throw new CompileError(reason);
}

const tooNew = (what: string): never => refuse(`${what} is not yet allowed in a new CRD on this release`);

function expectBool(expression: Expression, scope: Scope): CelType {
  const type = typeOf(expression, scope);
  return commonType(type, BOOL) ? BOOL : refuse(`it uses ${typeText(type)} as a condition`);
}

function sharedType(types: readonly CelType[], what: string): CelType {
  const shared = types.reduce(
    (a, b) => commonType(a, b) ?? refuse(`${what} mix ${typeText(a)} and ${typeText(b)}`),
    types[0] ?? DYN,
  );
  if (typeText(shared).length > LONGEST_TYPE) throw new Unsupported('its types are nested too deeply');
  return shared;
}

/** Reading from an optional gives an optional, as does `.?` or `[?]`. */
function through(target: CelType, optional: boolean, read: (type: CelType) => CelType): CelType {
  if (target.name === 'optional_type') return optionalOf(read(target.params[0] ?? DYN));
  return optional ? optionalOf(read(target)) : read(target);
}

function fieldType({ name, params, schema }: CelType, field: string): CelType {
  if (name === 'dyn' || name === 'map') return params[1] ?? DYN;
  if (!schema) return refuse(`it reads the field ${field} of ${name}, which has no fields`);
  const properties = propertiesOf(schema);
  const property = own(properties, propertyName(field));
  if (property) return typeOfSchema(property) ?? refuse(`it reads ${field}, whose schema gives no type`);
  const meant = closest(field, Object.keys(properties));
  return refuse(`it reads ${field}, which the schema does not define${meant ? ` (it has ${meant})` : ''}`);
}

function itemType(target: CelType, key: CelType): CelType {
  const [keyType, item] = target.name === 'list' ? [INT, target.params[0]] : target.params;
  if (target.name === 'dyn') return DYN;
  return keyType && item && commonType(keyType, key)
    ? item
    : refuse(`it indexes ${typeText(target)} with ${typeText(key)}`);
}

function argumentTypes({ name, args }: Call, scope: Scope): CelType[] {
  return args.map((arg) => {
    // Only here may a list mix types.
    if (name !== '.format' || arg.op !== 'list') return typeOf(arg, scope);
    for (const item of arg.items) typeOf(item, scope);
    return listOf(DYN);
  });
}

function callType(call: Call, scope: Scope): CelType {
  const args = argumentTypes(call, scope);
  const title = /\w\w$/.test(call.name) && call.name !== 'in' ? `${call.name}()` : call.name;
  const overloads = overloadsOf(call.name);
  if (overloads.length === 0) refuse(`there is no function ${title}`);
  const fitting = overloads.filter(({ params, result }) => resultType(params, result, args));
  if (fitting.length === 0) refuse(`${title} does not take (${args.map(typeText).join(', ')})`);
  if (fitting.every(({ since }) => lacks(scope, since))) tooNew(title);

  const [index = 0, what, isValid] = own(LITERAL_ARGUMENTS, call.name) ?? [];
  const literal = call.args[index];
  if (literal?.op === 'literal' && typeof literal.value === 'string' && isValid?.(literal.value) === false)
    refuse(`the argument of ${title} is not ${what}`);
  return fitting
    .map(({ params, result }) => resultType(params, result, args) ?? DYN)
    .reduce((a, b) => commonType(a, b) ?? DYN);
}

function variableTypes({ macro, variables }: Loop, range: CelType): CelType[] {
  const takes = macro.startsWith('opt') ? ['optional_type', 'dyn'] : ['list', 'map', 'dyn'];
  if (!takes.includes(range.name)) refuse(`${macro}() does not run over ${typeText(range)}`);
  return range.name === 'list' && variables.length === 2 ? [INT, ...range.params] : [...range.params];
}

function loopType(loop: Loop, outer: Scope): CelType {
  const { macro, variables, filter, body } = loop;
  if (variables.length === 2 && lacks(outer, '1.32')) tooNew(`${macro}() with two variables`);
  if (macro === 'sortBy' && lacks(outer, '1.34')) tooNew('sortBy()');
  const types = variableTypes(loop, typeOf(loop.range, outer));
  const bound = variables.map((name, index): [string, CelType] => [name, types[index] ?? DYN]);
  const scope = { ...outer, variables: new Map([...outer.variables, ...bound]) };
  if (filter) expectBool(filter, scope);
  if (['all', 'exists', 'exists_one'].includes(macro)) return expectBool(body, scope);
  const [first = DYN] = types;
  const result = macro === 'filter' ? expectBool(body, scope) : typeOf(body, scope);
  if (macro === 'filter' || macro === 'sortBy') return listOf(first);
  if (macro === 'transformMap') return named('map', first, result);
  if (macro === 'optMap') return optionalOf(result);
  return macro === 'map' || macro === 'transformList' ? listOf(result) : result;
}

export function typeOf(expression: Expression, scope: Scope): CelType {
  const inner = (child: Expression): CelType => typeOf(child, scope);
  switch (expression.op) {
    case 'literal':
      return named(typeNameOf(expression.value));
    case 'variable':
      scope.onRead(expression.name);
      return scope.variables.get(expression.name) ?? refuse(`there is no variable ${expression.name}`);
    case 'list':
      return listOf(sharedType(expression.items.map(inner), 'the items of a list'));
    case 'map': {
      const keys = expression.entries.map(([key]) => inner(key));
      const values = expression.entries.map(([, value]) => inner(value));
      return named('map', sharedType(keys, 'the keys of a map'), sharedType(values, 'the values of a map'));
    }
    case 'optional': {
      const type = inner(expression.target);
      if (type.name !== 'optional_type' && type.name !== 'dyn') refuse(`it has a ? before ${typeText(type)}`);
      return type.params[0] ?? DYN;
    }
    case 'has':
      through(inner(expression.target), false, (type) => fieldType(type, expression.field));
      return BOOL;
    case 'select':
      return through(inner(expression.target), expression.optional, (type) => fieldType(type, expression.field));
    case 'index':
      return through(inner(expression.target), expression.optional, (type) => itemType(type, inner(expression.key)));
    case '&&':
    case '||':
      expectBool(expression.left, scope);
      return expectBool(expression.right, scope);
    case 'if':
      expectBool(expression.condition, scope);
      return sharedType([inner(expression.yes), inner(expression.no)], 'the branches of ?:');
    case 'call':
      return callType(expression, scope);
    case 'loop':
      return loopType(expression, scope);
  }
}
