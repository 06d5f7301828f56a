import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { between, DNS_LABEL, DNS_SUBDOMAIN } from '../../src/rule-api/formats.ts';
import { defineRule, type FieldOf, type Format, on, pick, quote } from '../../src/rule-api/index.ts';
import { contrast, job } from './support/examples.ts';

type JobSpec = FieldOf<'batch.JobSpec'>;

const MAX_INDEXES = 100_000;
const MAX_WHEN_LARGE = 10_000;

const atMost =
  (most: number): Format<number> =>
  (value) =>
    value > most ? `be at most ${most}` : undefined;

/** How many indexes a list such as "1,3-5" names; undefined unless they rise and lie below `completions`. */
function countIndexes(text: string, completions: number): number | undefined {
  let [count, previous] = [0, -1];
  for (const interval of text === '' ? [] : text.split(',')) {
    const [, from, to] = /^(\+?\d+)(?:-(\+?\d+))?$/.exec(interval) ?? [];
    const [first, last] = [Number(from), Number(to ?? from)];
    if (!(first > previous && last < completions && (to === undefined || first < last))) return undefined;
    [count, previous] = [count + last - first + 1, last];
  }
  return count;
}

function checkSuccessRule(rule: FieldOf<'batch.SuccessPolicyRule'>, completions: number): void {
  const { succeededIndexes, succeededCount } = rule.value ?? {};
  if (succeededIndexes === undefined && succeededCount === undefined)
    rule.refuse('needs succeededIndexes or succeededCount');
  const count = succeededIndexes === undefined ? completions : countIndexes(succeededIndexes, completions);
  if (count === undefined)
    rule.get('succeededIndexes').refuseValue(`must list rising indexes below ${completions}, as in "0,2-3"`);
  else rule.get('succeededCount').must(between(0, count));
}

function checkIndexed(spec: JobSpec, completions: number): void {
  const large = completions > MAX_INDEXES && spec.get('backoffLimitPerIndex').isSet;
  const most = large ? MAX_WHEN_LARGE : MAX_INDEXES;
  if (large) spec.get('maxFailedIndexes').need('so many completions need it');
  spec.get('parallelism').must(atMost(most));
  spec.get('maxFailedIndexes').must(atMost(Math.min(most, completions)));
  for (const rule of spec.get('successPolicy.rules').items) checkSuccessRule(rule, completions);
  const { name, kind } = spec.at.identity ?? {};
  if (kind === 'Job' && name && !DNS_SUBDOMAIN(name) && completions > 0 && DNS_LABEL(`${name}-${completions - 1}`))
    spec
      .get('completionMode')
      .refuseValue(`${quote(`${name}-${completions - 1}`)} is no host name: it has a dot, or over 63 characters`);
}

export const indexedJob = defineRule(API_SERVER, {
  id: 'api/indexed-job',
  summary: 'A Job has settings for indexes that do not fit together.',
  why: 'Limits by index and success policies need completionMode Indexed, which in turn needs completions, and a name that makes host names.',
  source: validationOf('batch'),
  help: 'Set completionMode: Indexed and completions, or remove the settings that need them.',
  examples: () => contrast((more) => job(`completionMode: Indexed\n  parallelism: 2${more}`), '', '\n  completions: 4'),
  check: on('batch.JobSpec', (spec) => {
    const { completionMode = 'NonIndexed', completions, parallelism } = spec.value ?? {};
    if (completionMode === 'NonIndexed') {
      for (const field of pick(spec, 'backoffLimitPerIndex', 'maxFailedIndexes', 'successPolicy'))
        field.forbid('without completionMode: Indexed');
    }
    if (completionMode !== 'Indexed') return;
    if (!spec.get('backoffLimitPerIndex').isSet) spec.get('maxFailedIndexes').forbid('without backoffLimitPerIndex');
    // A Job, but not the template in a CronJob, runs once where it gives neither number.
    const count = completions ?? (spec.kind === 'Job' && parallelism === undefined ? 1 : undefined);
    if (count === undefined) spec.get('completions').need('an Indexed Job needs it');
    else checkIndexed(spec, count);
  }),
});
