// What a scalar means to go-yaml v2, the reader behind kubectl, the API server and the installer.

export type Scalar = null | boolean | number | string;

const words = (value: Scalar, ...spellings: string[]): [string, Scalar][] =>
  spellings.map((spelling) => [spelling, value]);

const WORDS = new Map<string, Scalar>([
  ...words(true, 'y', 'Y', 'yes', 'Yes', 'YES', 'true', 'True', 'TRUE', 'on', 'On', 'ON'),
  ...words(false, 'n', 'N', 'no', 'No', 'NO', 'false', 'False', 'FALSE', 'off', 'Off', 'OFF'),
  ...words(null, '', '~', 'null', 'Null', 'NULL'),
  ...words(Number.NaN, '.nan', '.NaN', '.NAN'),
  ...words(Number.POSITIVE_INFINITY, '.inf', '.Inf', '.INF', '+.inf', '+.Inf', '+.INF'),
  ...words(Number.NEGATIVE_INFINITY, '-.inf', '-.Inf', '-.INF'),
]);

const PLAINLY_INTEGER = /^[1-9]\d{0,14}$/;
const INTEGER = /^([-+]?)(?:(0[xX][\da-fA-F]+|0[bB][01]+|0[oO][0-7]+|[1-9]\d*|0)|0([0-7]+))$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;

function numberOf(text: string): number | undefined {
  if (PLAINLY_INTEGER.test(text)) return Number(text);
  const digits = text.startsWith('.') ? text : text.replaceAll('_', '');
  const [, sign, prefixed, octal] = INTEGER.exec(digits) ?? [];
  if (sign !== undefined) {
    const size = Number(prefixed ?? `0o${octal}`);
    if (size <= 2 ** 64) return sign === '-' ? 0 - size : size;
  }
  const float = FLOAT.test(digits) ? Number(digits) : Number.NaN;
  return Number.isFinite(float) ? float : undefined;
}

/** The value of an unquoted scalar. */
export function resolvePlain(text: string): Scalar {
  const word = text.length <= 5 ? WORDS.get(text) : undefined;
  if (word !== undefined) return word;
  const first = text.charCodeAt(0);
  const mayBeNumber = first >= 0x2b && first <= 0x39; // + - . and the digits
  return (mayBeNumber ? numberOf(text) : undefined) ?? text;
}

const BASE64 = /^[A-Za-z\d+/]*={0,2}$/;

/** Go's standard base64: padded, and with nothing in between but line breaks. */
export function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, '');
  return joined.length % 4 === 0 && BASE64.test(joined);
}

const TAG_TESTS: Readonly<Record<string, (value: Scalar) => boolean>> = {
  'tag:yaml.org,2002:null': (value) => value === null,
  'tag:yaml.org,2002:bool': (value) => typeof value === 'boolean',
  'tag:yaml.org,2002:int': Number.isInteger,
  'tag:yaml.org,2002:float': (value) => typeof value === 'number',
};

/** The value of a scalar with an explicit tag, or undefined where the text does not fit the tag. */
export function resolveTagged(text: string, tag: string): Scalar | undefined {
  if (tag === 'tag:yaml.org,2002:binary') return isBase64(text) ? Buffer.from(text, 'base64').toString() : undefined;
  if (!Object.hasOwn(TAG_TESTS, tag)) return text;
  const value = resolvePlain(text);
  return TAG_TESTS[tag]?.(value) ? value : undefined;
}
