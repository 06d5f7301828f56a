// Values of the right type that the monitoring operator, or the object that it copies them into, refuses.

import { MINUTE, parseGoDuration, SECOND } from '../../src/core/go/time.ts';
import { formatPath, stringAt, valueAt } from '../../src/core/json.ts';
import { isIn, type Release } from '../../src/core/releases.ts';
import type { Effect, Problem } from '../../src/core/rule.ts';
import type { Subject } from '../../src/core/source-file.ts';
import type { VersionId } from '../../src/core/versions.ts';
import { quote } from '../../src/core/wording.ts';
import type { MonitoringConfig } from '../../src/model/views/monitoring.ts';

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
    fields: {
      'user-workload': ['prometheus.scrapeInterval', 'prometheus.evaluationInterval', 'thanosRuler.evaluationInterval'],
    },
    from: '4.18',
    takes: isInterval,
    wanted: 'a duration from 5s to 5m',
  },
];

const RESERVED_LABELS = ['cluster', 'prometheus', 'prometheus_replica'];

const pathsOf = (fields: Format['fields'], stack: Stack): string[][] =>
  (fields[stack] ?? []).map((field) => field.split('.'));

function badFormats(at: Subject, stack: Stack, release: Release): Problem[] {
  return FORMATS.filter((format) => isIn(release, format)).flatMap(({ fields, takes, wanted, effect }) =>
    pathsOf(fields, stack).flatMap((path) => {
      const text = stringAt(at.value, ...path);
      if (!text || takes(text)) return [];
      const message = `${formatPath(path)} is ${quote(text)}, which monitoring does not take.`;
      return [{ at, path, message, help: `Write ${wanted}.`, effect }];
    }),
  );
}

function reservedLabels(at: Subject, stack: Stack, release: Release): Problem[] {
  if (!isIn(release, { from: '4.20' })) return [];
  return pathsOf(ofPrometheus('externalLabels'), stack).flatMap((labels) =>
    RESERVED_LABELS.filter((name) => valueAt(at.value, ...labels, name) !== undefined).map(
      (name): Problem => ({
        at,
        path: [...labels, name],
        part: 'key',
        message: `From 4.20 the monitoring operator keeps the external label ${name} for itself.`,
        help: `Give the label another name, such as ${name}_name.`,
      }),
    ),
  );
}

export const refusedValues = (at: Subject, stack: Stack, release: Release): Problem[] => [
  ...badFormats(at, stack, release),
  ...reservedLabels(at, stack, release),
];
