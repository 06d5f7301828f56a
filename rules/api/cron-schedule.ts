import { API_SERVER } from '../../src/rule-api/effects.ts';
import { parseGoDuration } from '../../src/rule-api/formats.ts';
import { defineRule, type Format, formats } from '../../src/rule-api/index.ts';
import { contrast, cronJob } from './support/examples.ts';

interface Column {
  name: string;
  least: number;
  most: number;
  words?: readonly string[];
}

const COLUMNS: readonly Column[] = [
  { name: 'minute', least: 0, most: 59 },
  { name: 'hour', least: 0, most: 23 },
  { name: 'day of the month', least: 1, most: 31 },
  { name: 'month', least: 1, most: 12, words: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ') },
  { name: 'day of the week', least: 0, most: 6, words: 'sun mon tue wed thu fri sat'.split(' ') },
];

const isWord = (text: string): boolean =>
  text.startsWith('@every ')
    ? parseGoDuration(text.slice('@every '.length)) !== undefined
    : /^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(text);

const wholeNumber = (text: string): number => (/^\+?\d+$/.test(text) ? Number(text) : Number.NaN);

function numberOf(text: string, { words = [], least }: Column): number {
  const index = words.indexOf(text.toLowerCase());
  return index < 0 ? wholeNumber(text) : least + index;
}

function isRange(text: string, column: Column): boolean {
  const [range = '', step = '1', ...moreSteps] = text.split('/');
  const [from = '', to = from, ...moreEnds] = range.split('-');
  if (moreSteps.length > 0 || !(wholeNumber(step) > 0)) return false;
  if (from === '*' || from === '?') return true;
  const [first, last] = [numberOf(from, column), numberOf(to, column)];
  return moreEnds.length === 0 && column.least <= first && first <= last && last <= column.most;
}

const SCHEDULE: Format<string> = (schedule) => {
  if (schedule.includes('TZ')) return 'leave the time zone to timeZone';
  if (schedule.startsWith('@')) return isWord(schedule) ? undefined : 'be a word such as @hourly, @daily or @every 90m';
  const fields = schedule.split(/\s+/).filter(Boolean);
  if (fields.length !== COLUMNS.length) return `have five fields, not ${fields.length}`;
  const bad = COLUMNS.find((column, index) =>
    fields[index]?.split(',').some((text) => text !== '' && !isRange(text, column)),
  );
  return (
    bad && `give the ${bad.name} as *, numbers or rising ranges from ${bad.least} to ${bad.most}, with any step above 0`
  );
};

export const cronSchedule = defineRule(API_SERVER, {
  id: 'api/cron-schedule',
  summary: 'A CronJob has a schedule that cannot be read.',
  why: 'A schedule has five fields, with days of the week from 0 to 6, or is a word such as @daily. Its time zone goes in timeZone.',
  source: 'kubernetes/kubernetes pkg/apis/batch/validation; robfig/cron parser.go',
  help: 'Write minute, hour, day of month, month and day of week, as in "30 2 * * 1-5".',
  examples: () => contrast((schedule) => cronJob(`schedule: "${schedule}"`), '0 2 * * 7', '0 2 * * 0'),
  check: [formats('batch.CronJobSpec', { schedule: SCHEDULE })],
});
