// cel-js parses. Its checker and evaluator are not used: they have no cost limit, run patterns on a JavaScript
// RegExp, and refuse expressions that cel-go takes.
import type { ASTNode } from '@marcbachmann/cel-js';
import { library } from '../../core/libraries.ts';
import { memoizeByValue, once } from '../../core/memoize.ts';
import { CompileError, Unsupported } from './errors.ts';
import { OPTIONAL_MARKER, respell } from './respell.ts';
import { TypeValue, Uint, type Value } from './values.ts';

export interface Select {
  op: 'select';
  target: Expression;
  field: string;
  /** Written `.?field`. */
  optional: boolean;
}

/** Operators are calls too. A method's name starts with a dot, and its receiver is the first argument. */
export interface Call {
  op: 'call';
  name: string;
  args: Expression[];
}

/** A macro that binds variables, such as `range.all(x, body)` or `range.map(x, filter, body)`. */
export interface Loop {
  op: 'loop';
  macro: string;
  range: Expression;
  variables: string[];
  filter?: Expression;
  body: Expression;
}

export type Expression =
  | { op: 'literal'; value: Value }
  | { op: 'variable'; name: string }
  | { op: 'list'; items: Expression[] }
  | { op: 'map'; entries: [Expression, Expression][] }
  /** An item written `?x`, or the value of an entry written `?k: x`. It is left out where `x` is empty. */
  | { op: 'optional'; target: Expression }
  | { op: 'has'; target: Expression; field: string }
  | { op: 'index'; target: Expression; key: Expression; optional: boolean }
  | { op: '&&' | '||'; left: Expression; right: Expression }
  | { op: 'if'; condition: Expression; yes: Expression; no: Expression }
  | Select
  | Call
  | Loop;

/** By name and number of arguments, how many variables a macro binds. */
const MACROS: ReadonlyMap<string, number> = new Map([
  ...['all/2', 'exists/2', 'exists_one/2', 'existsOne/2', 'filter/2', 'map/2', 'map/3'].map(binding(1)),
  ...['sortBy/2', 'optMap/2', 'optFlatMap/2'].map(binding(1)),
  ...['all/3', 'exists/3', 'exists_one/3', 'existsOne/3', 'transformList/3', 'transformList/4'].map(binding(2)),
  ...['transformMap/3', 'transformMap/4', 'transformMapEntry/3', 'transformMapEntry/4'].map(binding(2)),
]);

function binding(count: number): (macro: string) => [string, number] {
  return (macro) => [macro, count];
}

const NAMESPACES: readonly string[] = ['format', 'ip', 'lists', 'optional', 'sets', 'strings'];
const NAMESPACED_FUNCTION =
  /^(?:format\.(?!matches$)|ip\.isCanonical$|lists\.range$|optional\.|sets\.|strings\.quote$)/;
const TYPE_NAME =
  /^(?:bool|bytes|double|int|list|map|null_type|optional_type|string|type|uint|net\.(?:IP|CIDR)|(?:google\.protobuf|kubernetes)\.[A-Z]\w+)$/;

/** Where a parse error proves nothing: at message literals, quoted names and `.name`, or in a respelt text. */
const UNREAD_SYNTAX = /[[{,]\s*\?|\w\s*(?<!\bin\s*)\{|`|(?:^|[-+*/%(,<>=!&|?:[])\s*\.\w|\b[bB][rR]['"]/;
const STRING_LITERAL = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;
const LONGEST_SOURCE = 20_000;

function dottedName(node: ASTNode, bound: readonly string[]): string | undefined {
  if (node.op === 'id') return bound.includes(node.args) ? undefined : node.args;
  const parent = node.op === '.' && dottedName(node.args[0], bound);
  return parent ? `${parent}.${node.args[1]}` : undefined;
}

function methodCall(name: string, receiver: ASTNode, args: ASTNode[], bound: readonly string[]): Expression {
  const count = MACROS.get(`${name}/${args.length}`);
  if (count === undefined) {
    const prefix = receiver.op === 'id' && NAMESPACES.includes(receiver.args) ? dottedName(receiver, bound) : undefined;
    const namespaced = NAMESPACED_FUNCTION.test(`${prefix}.${name}`);
    const operands = (namespaced ? args : [receiver, ...args]).map((arg) => convert(arg, bound));
    return { op: 'call', name: `${namespaced ? prefix : ''}.${name}`, args: operands };
  }
  const variables = args.slice(0, count).flatMap((arg) => (arg.op === 'id' ? [arg.args] : []));
  const [body, filter] = args
    .slice(count)
    .map((arg) => convert(arg, [...bound, ...variables]))
    .reverse();
  if (!body || variables.length < count) throw new CompileError(`${name}() must start with the name of a variable`);
  const macro = name === 'existsOne' ? 'exists_one' : name;
  return { op: 'loop', macro, range: convert(receiver, bound), variables, filter, body };
}

const afterMarker = (node: ASTNode): ASTNode | undefined =>
  node.op === '?:' && node.args[0].args === OPTIONAL_MARKER ? node.args[2] : undefined;

function entryValue(start: ASTNode, value: ASTNode, bound: readonly string[]): Expression {
  const target = convert(value, bound);
  return afterMarker(start) ? { op: 'optional', target } : target;
}

function convert(node: ASTNode, bound: readonly string[]): Expression {
  const inner = (child: ASTNode): Expression => convert(child, bound);
  const name = dottedName(node, bound);
  if (name && TYPE_NAME.test(name)) return { op: 'literal', value: new TypeValue(name) };
  switch (node.op) {
    case 'value': {
      const { args } = node;
      const isUint = typeof args === 'object' && args !== null && !(args instanceof Uint8Array);
      return { op: 'literal', value: isUint ? new Uint(args.value) : args };
    }
    case 'id':
      return { op: 'variable', name: node.args };
    case 'list':
      return { op: 'list', items: node.args.map((item) => entryValue(item, afterMarker(item) ?? item, bound)) };
    case 'map':
      return {
        op: 'map',
        entries: node.args.map(([key, value]) => [inner(afterMarker(key) ?? key), entryValue(key, value, bound)]),
      };
    case '.':
    case '.?':
      return { op: 'select', target: inner(node.args[0]), field: node.args[1], optional: node.op === '.?' };
    case '[]':
    case '[?]':
      return { op: 'index', target: inner(node.args[0]), key: inner(node.args[1]), optional: node.op === '[?]' };
    case '&&':
    case '||':
      return { op: node.op, left: inner(node.args[0]), right: inner(node.args[1]) };
    case '?:':
      if (afterMarker(node)) throw new CompileError('it has a ? outside a list or a map');
      return { op: 'if', condition: inner(node.args[0]), yes: inner(node.args[1]), no: inner(node.args[2]) };
    case '!_':
    case '-_':
      return { op: 'call', name: node.op.charAt(0), args: [inner(node.args)] };
    case 'rcall':
      return methodCall(...node.args, bound);
    case 'call': {
      const args = node.args[1].map(inner);
      if (node.args[0] !== 'has' || args.length !== 1) return { op: 'call', name: node.args[0], args };
      if (args[0]?.op !== 'select' || args[0].optional)
        throw new CompileError('has() takes a field, as in has(self.name)');
      return { op: 'has', target: args[0].target, field: args[0].field };
    }
    default:
      return { op: 'call', name: node.op, args: node.args.map(inner) };
  }
}

const OPTIONALS = /[.[{,]\s*\?|\b(?:optional|opt\w*Map|or|orValue)\b/;

/** An environment takes long to make, and the library has already made one that lacks only optionals. */
const withOptionals = once(() => new (library('@marcbachmann/cel-js').Environment)({ enableOptionalTypes: true }));

/** Throws a `CompileError` where the server cannot parse it either, else `Unsupported`. */
export const parse = memoizeByValue((source: string): Expression => {
  if (source.length > LONGEST_SOURCE) throw new Unsupported('it is too long');
  return convert(syntaxTree(source), []);
}, 10_000);

function syntaxTree(source: string): ASTNode {
  try {
    const parser = OPTIONALS.test(source) ? withOptionals() : library('@marcbachmann/cel-js');
    return parser.parse(respell(source)).ast;
  } catch (error) {
    const isCertain =
      error instanceof library('@marcbachmann/cel-js').ParseError &&
      !['limit_exceeded', 'invalid_macro_argument'].includes(error.code) &&
      !UNREAD_SYNTAX.test(source.replace(STRING_LITERAL, "''"));
    if (!isCertain) throw new Unsupported('it uses syntax that preflint does not read');
    throw new CompileError(`it has a syntax error at character ${(error.range?.start ?? 0) + 1}`);
  }
}
