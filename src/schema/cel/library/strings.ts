// CEL counts in code points, where JavaScript counts in UTF-16 units.
import { type Pattern, re2Pattern } from '../../custom/patterns.ts';
import { fail, Unsupported } from '../errors.ts';
import { type List, Uint } from '../values.ts';
import { anyList, bool, define, int, list, type Overload, since, string } from './overload.ts';

const outOfRange = (): never => fail('an index into a string is out of range');

/** For work that grows with the product of two arguments. */
const productCost = (weights: readonly number[]): number => weights.reduce((product, weight) => product * weight, 1);

function substring(text: string, start: bigint, end?: bigint): string {
  const characters = [...text];
  const stop = end ?? characters.length;
  if (start < 0 || start > stop || stop > characters.length) outOfRange();
  return characters.slice(Number(start), Number(stop)).join('');
}

function position(method: 'indexOf' | 'lastIndexOf', text: string, sought: string, from?: bigint): bigint {
  if (from !== undefined && from >= [...text].length)
    throw new Unsupported('it searches from the end of a string, which releases treat differently');
  const found = text[method](sought, from === undefined ? undefined : substring(text, 0n, from).length);
  return BigInt(found < 0 ? -1 : [...text.slice(0, found)].length);
}

/** Go's SplitN: the last of `most` parts keeps the rest. */
function split(text: string, separator: string, most = -1n): string[] {
  const parts = separator === '' ? [...text] : text.split(separator);
  if (most < 0 || most >= parts.length) return parts;
  return most === 0n ? [] : [...parts.slice(0, Number(most) - 1), parts.slice(Number(most) - 1).join(separator)];
}

function replace(text: string, old: string, replacement: string, most = -1n): string {
  const parts = old === '' ? ['', ...text, ''] : text.split(old);
  return parts.reduce((done, part, index) => done + (most < 0 || index <= most ? replacement : old) + part);
}

/** Only the clauses whose output is the same on every release. */
function format(template: string, values: List): string {
  let next = 0;
  return template.replace(/%.?/gs, (clause) => {
    if (clause === '%%') return '%';
    const value = values[next++];
    const number = value instanceof Uint ? value.count : value;
    if (typeof number === 'bigint' && (clause === '%d' || clause === '%s')) return String(number);
    if (clause === '%s' && (typeof value === 'string' || typeof value === 'boolean')) return String(value);
    throw new Unsupported('it formats something other than a string, an integer or a boolean');
  });
}

const QUOTED = '\x07\b\f\n\r\t\v\\"';

const quoted = (text: string): string =>
  `"${[...text].map((one) => (QUOTED.includes(one) ? `\\${'abfnrtv\\"'.charAt(QUOTED.indexOf(one))}` : one)).join('')}"`;

function trim(text: string): string {
  const isKept = (character: string): boolean => !/\p{White_Space}/u.test(character);
  const characters = [...text];
  return characters.slice(Math.max(characters.findIndex(isKept), 0), characters.findLastIndex(isKept) + 1).join('');
}

const pattern = (source: string): Pattern => re2Pattern(source) ?? fail('a pattern is not valid RE2');

export const strings = (): Overload[] => [
  define('.contains', [string, string], bool, (text, part) => text.includes(part)),
  define('.startsWith', [string, string], bool, (text, part) => text.startsWith(part)),
  define('.endsWith', [string, string], bool, (text, part) => text.endsWith(part)),
  define('.charAt', [string, int], string, (text, index) => substring(text, index).match(/^./su)?.[0] ?? ''),
  ...(['indexOf', 'lastIndexOf'] as const).flatMap((method) => [
    define(`.${method}`, [string, string], int, (text, sought) => position(method, text, sought)),
    define(`.${method}`, [string, string, int], int, (text, sought, from) => position(method, text, sought, from)),
  ]),
  define('.lowerAscii', [string], string, (text) => text.replace(/[A-Z]+/g, (run) => run.toLowerCase())),
  define('.upperAscii', [string], string, (text) => text.replace(/[a-z]+/g, (run) => run.toUpperCase())),
  define('.replace', [string, string, string], string, (text, old, by) => replace(text, old, by), productCost),
  define(
    '.replace',
    [string, string, string, int],
    string,
    (text, old, by, most) => replace(text, old, by, most),
    productCost,
  ),
  define('.split', [string, string], list(string), (text, separator) => split(text, separator)),
  define('.split', [string, string, int], list(string), (text, separator, most) => split(text, separator, most)),
  define('.substring', [string, int], string, (text, start) => substring(text, start)),
  define('.substring', [string, int, int], string, (text, start, end) => substring(text, start, end)),
  define('.trim', [string], string, trim),
  define('.join', [list(string)], string, (parts) => parts.join('')),
  define('.join', [list(string), string], string, (parts, separator) => parts.join(separator), productCost),
  ...since('1.29', [
    define('.format', [string, anyList], string, format),
    define('strings.quote', [string], string, quoted),
  ]),
  ...['matches', '.matches'].map((name) =>
    define(name, [string, string], bool, (text, source) => pattern(source).test(text), productCost),
  ),
  define('.find', [string, string], string, (text, source) => pattern(source).findAll(text, 1)[0] ?? '', productCost),
  define('.findAll', [string, string], list(string), (text, source) => pattern(source).findAll(text, -1), productCost),
  define(
    '.findAll',
    [string, string, int],
    list(string),
    (text, source, most) => pattern(source).findAll(text, Number(most)),
    productCost,
  ),
];
