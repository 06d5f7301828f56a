// Values of the right type that the monitoring operator, or the object that it copies them into, refuses.

import { MINUTE, parseGoDuration, SECOND } from '../../../src/rule-api/formats.ts';
import { type Effect, type Field, quote } from '../../../src/rule-api/index.ts';
import { isIn, type Release, type VersionId } from '../../../src/rule-api/values.ts';
import type { MonitoringConfig } from '../../../src/rule-api/views.ts';

type Stack = MonitoringConfig['stack'];

interface Format {
  /** Each as `component.field`. */
  fields: Partial<Record<Stack, readonly string[]>>;
  from: VersionId<'openshift'>;
  takes(text: string): boolean;
  /** Completes "Write …". */
  wanted: string;
  effect?: Effect;
}

const DURATION = /^(?:0|(?:\d+y)?(?:\d+w)?(?:\d+d)?(?:\d+h)?(?:\d+m)?(?:\d+s)?(?:\d+ms)?)$/;

/** The schema's own pattern is not anchored at the start either. */
const SIZE = /(?:^0|\d(?:[KMGTEP]i?)?B)$/;

const COPY_REFUSED: Effect = {
  outcome: 'late',
  consequence: 'the API server refuses the object that the monitoring operator makes of it, so that turns degraded.',
  logLine: 'is invalid',
};

function isInterval(text: string): boolean {
  const length = DURATION.test(text) ? parseGoDuration(text) : undefined;
  return length !== undefined && length >= 5n * SECOND && length <= 5n * MINUTE;
}

const ofPrometheus = (field: string, ...more: readonly string[]): Format['fields'] => ({
  platform: [`prometheusK8s.${field}`],
  'user-workload': [`prometheus.${field}`, ...more],
});

const FORMATS: readonly Format[] = [
  {
    fields: ofPrometheus('retention', 'thanosRuler.retention'),
    from: '4.11',
    takes: (text) => DURATION.test(text),
    wanted: 'a duration such as 15d',
    effect: COPY_REFUSED,
  },
  {
    fields: ofPrometheus('retentionSize'),
    from: '4.11',
    takes: (text) => SIZE.test(text),
    wanted: 'a size such as 10GB or 10GiB',
    effect: COPY_REFUSED,
  },
  {
    fields: ofPrometheus('logLevel'),
    from: '4.11',
    takes: (text) => ['debug', 'info', 'warn', 'error'].includes(text),
    wanted: 'debug, info, warn or error',
    effect: COPY_REFUSED,
  },
  {
    fields: { platform: ['prometheusK8s.collectionProfile'] },
    from: '4.19',
    takes: (text) => ['full', 'minimal'].includes(text),
    wanted: 'full or minimal',
  },
  {
    fields: {
      'user-workload': ['prometheus.scrapeInterval', 'prometheus.evaluationInterval', 'thanosRuler.evaluationInterval'],
    },
    from: '4.18',
    takes: isInterval,
    wanted: 'a duration from 5s to 5m',
  },
];

const RESERVED_LABELS = ['cluster', 'prometheus', 'prometheus_replica'];

export function checkValues(config: Field, stack: Stack, release: Release): void {
  const fieldsOf = (fields: Format['fields']): Field[] => (fields[stack] ?? []).map((keys) => config.get(keys));
  for (const { fields, takes, wanted, effect } of FORMATS.filter((format) => isIn(release, format)))
    for (const field of fieldsOf(fields).filter(({ text }) => text && !takes(text)))
      field.refuse(`is ${quote(field.text)}, which monitoring does not take`, { help: `Write ${wanted}.`, effect });
  if (!isIn(release, { from: '4.20' })) return;
  for (const label of fieldsOf(ofPrometheus('externalLabels')).flatMap(({ entries }) => entries))
    if (RESERVED_LABELS.includes(label.name))
      label.report(`From 4.20 the monitoring operator keeps the external label ${label.name} for itself.`, {
        part: 'key',
        help: `Give the label another name, such as ${label.name}_name.`,
      });
}
