import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { defineRule, type Format, formats } from '../../src/rule-api/index.ts';
import { memoizeByValue } from '../../src/rule-api/values.ts';
import { contrast, cronJob } from './support/examples.ts';

/** JavaScript knows more names without a slash than the database does, such as PST. */
const SHORT_NAMES =
  /^(?:[CEMW]ET|[EHM]ST|CST6CDT|EST5EDT|MST7MDT|PST8PDT|GB(?:-Eire)?|GMT(?:[-+]?0)?|NZ(?:-CHAT)?|PRC|ROC|ROK|UCT|UTC|W-SU|Cuba|Egypt|Eire|Factory|Greenwich|Hongkong|Iceland|Iran|Israel|Jamaica|Japan|Kwajalein|Libya|Navajo|Poland|Portugal|Singapore|Turkey|Universal|Zulu)$/;

/** Zones that are newer than the data of the oldest Node.js that runs this. */
const NEW_ZONES = ['America/Coyhaique'];

function isZone(name: string): boolean {
  if (!name.includes('/')) return SHORT_NAMES.test(name);
  if (/(?:^|\/)[a-z]/.test(name)) return false;
  try {
    // JavaScript ignores letter case, and gives the right spelling unless the name is an alias.
    const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
    return known === name || known.toLowerCase() !== name.toLowerCase();
  } catch {
    return NEW_ZONES.includes(name);
  }
}

/** The first formatter takes many milliseconds, and each further one is slow too. */
const ZONE: Format<string> = memoizeByValue(
  (name) =>
    name === 'Etc/UTC' || isZone(name.replace(/^(?:posix|right)\//, '')) ? undefined : 'be a zone of the IANA database',
  1000,
);

export const timeZone = defineRule(API_SERVER, {
  id: 'api/time-zone',
  summary: 'A CronJob names a time zone that does not exist.',
  why: 'The zone is looked up by its exact name in the IANA database. Offsets, most abbreviations and Local are refused.',
  source: validationOf('batch'),
  help: 'Write a name such as Europe/Berlin or Etc/UTC.',
  examples: () =>
    contrast((zone) => cronJob(`schedule: "@daily"\n  timeZone: ${zone}`), 'Europe/Munich', 'Europe/Berlin'),
  check: [formats('batch.CronJobSpec', { timeZone: ZONE })],
});
