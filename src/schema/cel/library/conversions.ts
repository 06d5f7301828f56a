import { fail, Unsupported } from '../errors.ts';
import { named } from '../types.ts';
import { CelMap, TypeValue, typeNameOf, type Value } from '../values.ts';
import {
  A,
  bool,
  bytes,
  constantCost,
  define,
  double,
  dyn,
  instances,
  int,
  type Overload,
  string,
  toInt,
  toUint,
  uint,
} from './overload.ts';

const notA = (what: string): never => fail(`it converts a value that is not ${what}`);

const wholePart = (value: number): bigint => (Number.isFinite(value) ? BigInt(Math.trunc(value)) : notA('finite'));

function parseDouble(text: string): number {
  if (/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(text)) return Number(text);
  if (/^[-+]?(?:inf|nan|0x)/i.test(text)) throw new Unsupported('it converts an unusual spelling of a number');
  return notA('a number');
}

/** Go's %g, which turns to an exponent sooner than JavaScript does. */
function doubleText(value: number): string {
  const [digits, exponent] = value.toExponential().split('e');
  if (exponent === undefined) throw new Unsupported('it prints a number that is not finite');
  if (Number(exponent) >= -4 && Number(exponent) < 6) return String(value);
  return `${digits}e${exponent.charAt(0)}${exponent.slice(1).padStart(2, '0')}`;
}

function parseBool(text: string): boolean {
  if (/^(?:1|t|T|true|TRUE|True)$/.test(text)) return true;
  return /^(?:0|f|F|false|FALSE|False)$/.test(text) ? false : notA('a boolean');
}

function utf8Text(data: Uint8Array): string {
  const text = Buffer.from(data).toString();
  return Buffer.from(text).equals(data) ? text : notA('UTF-8');
}

function typeValue(value: Value): TypeValue {
  if (value instanceof CelMap && value.isObject) throw new Unsupported('it asks for the type of an object');
  return new TypeValue(typeNameOf(value));
}

export const conversions = (): Overload[] => [
  define('dyn', [A], dyn, (value) => value, constantCost),
  define('type', [A], instances(named('type'), TypeValue), typeValue, constantCost),
  define('int', [int], int, (value) => value),
  define('int', [uint], int, ({ count }) => toInt(count)),
  define('int', [double], int, (value) => toInt(wholePart(value))),
  define('int', [string], int, (text) => (/^[-+]?\d{1,400}$/.test(text) ? toInt(BigInt(text)) : notA('an integer'))),
  define('uint', [uint], uint, (value) => value),
  define('uint', [int], uint, toUint),
  define('uint', [double], uint, (value) => toUint(wholePart(value))),
  define('uint', [string], uint, (text) => (/^\d{1,400}$/.test(text) ? toUint(BigInt(text)) : notA('an integer'))),
  define('double', [double], double, (value) => value),
  define('double', [int], double, (value) => Number(value)),
  define('double', [uint], double, ({ count }) => Number(count)),
  define('double', [string], double, parseDouble),
  define('bool', [bool], bool, (value) => value),
  define('bool', [string], bool, parseBool),
  define('bytes', [bytes], bytes, (value) => value),
  define('bytes', [string], bytes, (text) => Buffer.from(text)),
  define('string', [string], string, (text) => text),
  define('string', [int], string, (value) => String(value)),
  define('string', [uint], string, ({ text }) => text),
  define('string', [bool], string, (value) => String(value)),
  define('string', [double], string, doubleText),
  define('string', [bytes], string, utf8Text),
];
