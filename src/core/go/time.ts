// Go's ways of reading times. Durations and instants are counted in nanoseconds.

export const MILLISECOND = 1_000_000n;
export const SECOND = 1000n * MILLISECOND;
export const MINUTE = 60n * SECOND;
export const HOUR = 60n * MINUTE;

const GO_UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: MILLISECOND,
  s: SECOND,
  m: MINUTE,
  h: HOUR,
};

const LOOSE_UNITS: readonly (readonly [RegExp, bigint])[] = [
  [/^(?:ns$|nano)/, 1n],
  [/^(?:[uµ]s$|micro)/, 1000n],
  [/^(?:ms$|milli)/, MILLISECOND],
  [/^(?:s$|sec)/, SECOND],
  [/^(?:m$|min)/, MINUTE],
  [/^(?:hr?$|hour)/, HOUR],
  [/^(?:d$|day)/, 24n * HOUR],
  [/^(?:wk?$|week)/, 7n * 24n * HOUR],
];

const scaled = (whole: string, fraction: string, unit: bigint): bigint =>
  (BigInt(whole + fraction) * unit) / 10n ** BigInt(fraction.length);

/** Reads `1h30m` or `-1.5s`. */
export function parseGoDuration(text: string): bigint | undefined {
  const unsigned = text.replace(/^[-+]/, '');
  if (unsigned === '0') return 0n;
  let [total, length] = [0n, 0];
  for (const [part, whole = '', fraction = '', unit = ''] of unsigned.matchAll(
    /(?=\.?\d)(\d{0,99})(?:\.(\d{0,99}))?([nuµμm]?s|m|h)/gy,
  )) {
    total += scaled(whole, fraction, GO_UNITS[unit] ?? 0n);
    length += part.length;
  }
  if (length === 0 || length < unsigned.length || total >= 2n ** 63n) return undefined;
  return text.startsWith('-') ? -total : total;
}

/** The `duration` format also takes any text with something like `3 days` in it. */
export function parseLooseDuration(text: string): bigint | undefined {
  const parts = [...text.matchAll(/(?<!\d)(\d{1,19})\s*([a-zµ]+)/gi)].flatMap(([, count = '', word = '']) =>
    LOOSE_UNITS.filter(([names]) => names.test(word.toLowerCase())).map(([, unit]) => BigInt(count) * unit),
  );
  return parseGoDuration(text) ?? (parts.length > 0 ? parts.reduce((a, b) => a + b) : undefined);
}

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(-2));

/** Reads RFC 3339. */
export function parseTimestamp(text: string): bigint | undefined {
  const [, date = '', time = '', fraction = '', zone] =
    /^(.{10})T((?:[01]?\d|2[0-3]):\d\d:\d\d)(?:[.,](\d{1,99}))?(Z|[-+]\d\d:\d\d)$/.exec(text) ?? [];
  const milliseconds = isDate(date) ? Date.parse(`${date}T${time.padStart(8, '0')}${zone}`) : Number.NaN;
  return Number.isNaN(milliseconds) ? undefined : BigInt(milliseconds) * MILLISECOND + scaled('0', fraction, SECOND);
}
