import { HOUR, MILLISECOND, MINUTE, parseGoDuration, parseTimestamp, SECOND } from '../../../core/go/time.ts';
import { fail, Unsupported } from '../errors.ts';
import { Duration, Timestamp } from '../values.ts';
import { define, duration, int, type Overload, string, timestamp, toInt } from './overload.ts';

const DAY_MILLISECONDS = 86_400_000;
const [FIRST_SECOND, LAST_SECOND] = [-62_135_596_800n, 253_402_300_799n];

const span = (count: bigint): Duration => new Duration(toInt(count));

const instant = (count: bigint): Timestamp =>
  count / SECOND < FIRST_SECOND || count / SECOND > LAST_SECOND ? fail('a timestamp overflows') : new Timestamp(count);

const DATE_PARTS: Readonly<Record<string, (date: Date) => number>> = {
  getFullYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth(),
  getDate: (date) => date.getUTCDate(),
  getDayOfMonth: (date) => date.getUTCDate() - 1,
  getDayOfWeek: (date) => date.getUTCDay(),
  getDayOfYear: (date) => (date.getTime() - new Date(date).setUTCMonth(0, 1)) / DAY_MILLISECONDS,
  getHours: (date) => date.getUTCHours(),
  getMinutes: (date) => date.getUTCMinutes(),
  getSeconds: (date) => date.getUTCSeconds(),
  getMilliseconds: (date) => date.getUTCMilliseconds(),
};

function dateIn({ count }: Timestamp, zone: string): Date {
  const [match, sign, hours = 0, minutes = 0] = /^(?:UTC|([-+]?)(\d\d?):(\d\d))$/.exec(zone) ?? [];
  if (!match) throw new Unsupported("it depends on the server's table of time zones");
  const offset = (BigInt(hours) * HOUR + BigInt(minutes) * MINUTE) * (sign === '-' ? -1n : 1n);
  return new Date(Number((count + offset) / MILLISECOND));
}

function timestampText(_: Timestamp): never {
  throw new Unsupported('it prints a timestamp, whose time zone preflint does not keep');
}

export const times = (): Overload[] => [
  define('duration', [duration], duration, (value) => value),
  define('duration', [int], duration, span),
  define('duration', [string], duration, (text) => span(parseGoDuration(text) ?? fail('a value is not a duration'))),
  define('timestamp', [timestamp], timestamp, (value) => value),
  define('timestamp', [int], timestamp, (seconds) => instant(seconds * SECOND)),
  define('timestamp', [string], timestamp, (text) =>
    instant(parseTimestamp(text) ?? fail('a value is not a timestamp')),
  ),
  define('int', [timestamp], int, ({ count }) => count / SECOND),
  define('int', [duration], int, ({ count }) => count),
  define('string', [duration], string, ({ count }) => `${Number(count) / Number(SECOND)}s`),
  define('string', [timestamp], string, timestampText),
  define('+', [duration, duration], duration, (a, b) => span(a.count + b.count)),
  define('+', [timestamp, duration], timestamp, (a, b) => instant(a.count + b.count)),
  define('+', [duration, timestamp], timestamp, (a, b) => instant(a.count + b.count)),
  define('-', [duration, duration], duration, (a, b) => span(a.count - b.count)),
  define('-', [timestamp, duration], timestamp, (a, b) => instant(a.count - b.count)),
  define('-', [timestamp, timestamp], duration, (a, b) => span(a.count - b.count)),
  ...Object.entries({ getHours: HOUR, getMinutes: MINUTE, getSeconds: SECOND, getMilliseconds: MILLISECOND }).map(
    ([name, unit]) => define(`.${name}`, [duration], int, ({ count }) => count / unit),
  ),
  ...Object.entries(DATE_PARTS).flatMap(([name, partOf]) => [
    define(`.${name}`, [timestamp], int, (time) => BigInt(partOf(dateIn(time, 'UTC')))),
    define(`.${name}`, [timestamp, string], int, (time, zone) => BigInt(partOf(dateIn(time, zone)))),
  ]),
];
