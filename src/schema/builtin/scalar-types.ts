// What Go's JSON decoder takes for each scalar type of the built-in kinds.
import type { Json } from '../../core/json.ts';
import { isBase64 } from '../../syntax/yaml/scalars.ts';
import { parseQuantity } from './quantity.ts';

export interface ScalarType {
  /** As messages put it. */
  name: string;
  zero: Json;
  hasType(value: Json): boolean;
  /** Completes "It must …" for a value of the right type that still cannot be decoded. */
  breach?(value: Json): string | undefined;
  /** The one form that rules read, where the type can be written in several. */
  normalize?(value: Json): Json;
}

const isString = (value: Json): boolean => typeof value === 'string';

function fitsIn(bits: number): ScalarType['breach'] {
  const limit = 2 ** (bits - 1);
  // 2^63 - 1 rounds up to the limit, so at that size the limit itself has to pass.
  return (value) =>
    typeof value === 'number' && (value < -limit || value > limit - 1) ? `fit in a ${bits}-bit integer` : undefined;
}

const TIME =
  /^(\d{4})-(\d\d)-(\d\d)T(?:[01]?\d|2[0-3]):[0-5]\d:[0-5]\d([.,]\d+)?(?:Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))$/;

function timeType(example: string, fractionLength?: number): ScalarType {
  const isTime = (text: string): boolean => {
    const [match, year, month, day, fraction] = TIME.exec(text) ?? [];
    const date = new Date(Date.UTC(2000 + (Number(year) % 400), Number(month) - 1, Number(day)));
    return (
      match !== undefined &&
      date.getUTCMonth() === Number(month) - 1 &&
      (!fractionLength || fraction?.length === fractionLength + 1)
    );
  };
  return {
    name: 'a timestamp',
    zero: null,
    hasType: isString,
    breach: (value) => (isTime(String(value)) ? undefined : `be a timestamp such as ${example}`),
  };
}

export const SCALAR_TYPES: ReadonlyMap<string, ScalarType> = new Map<string, ScalarType>([
  ['string', { name: 'a string', zero: '', hasType: isString }],
  ['boolean', { name: 'a boolean', zero: false, hasType: (value) => typeof value === 'boolean' }],
  ['int32', { name: 'an integer', zero: 0, hasType: Number.isInteger, breach: fitsIn(32) }],
  ['int64', { name: 'an integer', zero: 0, hasType: Number.isInteger, breach: fitsIn(64) }],
  ['number', { name: 'a number', zero: 0, hasType: (value) => typeof value === 'number' }],
  [
    'int-or-string',
    {
      name: 'an integer or a string',
      zero: 0,
      hasType: (value) => isString(value) || Number.isInteger(value),
      breach: fitsIn(32),
    },
  ],
  ['time', timeType('2025-01-31T12:00:00Z')],
  ['micro-time', timeType('2025-01-31T12:00:00.000000Z', 6)],
  ['any', { name: 'anything', zero: null, hasType: () => true }],
  [
    'bytes',
    {
      name: 'a base64 string',
      zero: '',
      // Go also fills a byte slice from a list of numbers.
      hasType: (value) =>
        isString(value) ||
        (Array.isArray(value) &&
          value.every((item) => item === null || (typeof item === 'number' && item === (item & 0xff)))),
      breach: (value) => (typeof value === 'string' && !isBase64(value) ? 'be padded base64' : undefined),
      normalize: (value) => (Array.isArray(value) ? Buffer.from(value.map(Number)).toString('base64') : value),
    },
  ],
  [
    'quantity',
    {
      name: 'a quantity',
      zero: '0',
      hasType: (value) => isString(value) || typeof value === 'number',
      // The server trims the JSON text, in which a tab or a line break is an escape and so stays.
      breach: (value) =>
        parseQuantity(String(value)) === undefined || /[\t-\r]/.test(String(value))
          ? 'be a quantity such as 500m, 1.5 or 256Mi'
          : undefined,
      normalize: (value) => String(value).trim(),
    },
  ],
]);
