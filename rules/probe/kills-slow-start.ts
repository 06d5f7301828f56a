import { pod } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, duration, type Effect, type Fix, onPod, quote } from '../../src/rule-api/index.ts';
import { objectAt } from '../../src/rule-api/values.ts';
import {
  containersIn,
  downloadSizeOf,
  type KillingProbe,
  killingProbe,
  type PodContainer,
  waitsForServer,
} from '../../src/rule-api/views.ts';
import type { SlowStart } from './support/sign.ts';
import { slowStartOf } from './support/slow-starts.ts';

const STARTUP_PERIOD = 10;

const thresholdFor = (seconds: number, period: number): number => Math.ceil(seconds / period) + 1;

const DECLARED_DOWNLOAD: SlowStart = { work: 'downloads', seconds: 300 };

function timeNeeded(cluster: Cluster, container: PodContainer): (SlowStart & { basis: string }) | undefined {
  const size = downloadSizeOf(container);
  const start = slowStartOf(cluster, container) ?? (size?.certain ? DECLARED_DOWNLOAD : undefined);
  if (!start) return undefined;
  const { bandwidth, startSeconds } = cluster.assumptions;
  if (size && bandwidth) {
    const seconds = Math.ceil((size.bytes * 8) / bandwidth);
    return { ...start, seconds, basis: `${size.written} at ${bandwidth / 1e6} Mbit/s` };
  }
  if (start.basis) return { ...start, basis: start.basis };
  return {
    ...start,
    seconds: startSeconds ?? start.seconds,
    basis: startSeconds === undefined ? 'an estimate' : 'as configured',
  };
}

/** A startup probe with the same check as the probe that kills, and time for the work. */
function startupProbeFix({ pod, path }: PodContainer, { field, period, delay }: KillingProbe, seconds: number): Fix {
  const title = 'Allow for the start in a startupProbe';
  if (field === 'startupProbe') {
    const value = thresholdFor(seconds - delay, period);
    return { title, certain: false, edit: { op: 'set', path: [...path, field, 'failureThreshold'], value } };
  }
  const { initialDelaySeconds, ...check } = objectAt(pod.owner.value, ...path, field) ?? {};
  const value = { ...check, periodSeconds: STARTUP_PERIOD, failureThreshold: thresholdFor(seconds, STARTUP_PERIOD) };
  return { title, certain: false, edit: { op: 'set', path: [...path, 'startupProbe'], value } };
}

const restarts = (probe: 'liveness' | 'startup'): Effect => ({
  outcome: 'silent',
  consequence: 'whenever the start is that slow, the container is restarted again and again, and never becomes ready.',
  logLine: `failed ${probe} probe, will be restarted`,
});

const FETCH_THEN_SERVE =
  'command: [sh, -c, "curl -O https://example.com/data.tar && serve"]\nlivenessProbe: {tcpSocket: {port: 8080}}';

export const killsSlowStart = defineRule({
  id: 'probe/kills-slow-start',
  severity: 'warning',
  summary: 'A probe restarts a container that is still starting.',
  why: 'The kubelet may kill after initialDelaySeconds + (failureThreshold - 1) × periodSeconds, counted from the start of the container. Each restart begins the work again.',
  source: 'kubernetes/kubernetes pkg/kubelet/prober/worker.go; Red Hat bug 1873546',
  effect: restarts('liveness'),
  help: 'Add a startupProbe that allows for the work.',
  examples: () => ({
    failing: pod(FETCH_THEN_SERVE),
    passing: pod(`${FETCH_THEN_SERVE}\nstartupProbe: {tcpSocket: {port: 8080}, failureThreshold: 31}`),
  }),
  check: onPod('any', (pod, cluster) => {
    for (const each of containersIn(pod)) {
      const probe = killingProbe(each);
      const needed = probe && waitsForServer(probe) ? timeNeeded(cluster, each) : undefined;
      if (!probe || !needed || probe.earliestKill >= needed.seconds) continue;
      const { field, delay, failures, period, earliestKill } = probe;
      const message = `Container ${quote(each.container.name)} ${needed.work} before it serves, which needs ${duration(needed.seconds)} (${needed.basis}), but its ${field} allows ${duration(earliestKill)}: ${delay} + (${failures} - 1) × ${period}.`;
      pod.owner.entry(...each.path, field).report(message, {
        part: 'key',
        help:
          field === 'startupProbe'
            ? `Give the startupProbe failureThreshold: ${thresholdFor(needed.seconds - delay, period)}.`
            : `Add a startupProbe with the same check, periodSeconds: ${STARTUP_PERIOD} and failureThreshold: ${thresholdFor(needed.seconds, STARTUP_PERIOD)}.`,
        effect: field === 'startupProbe' ? restarts('startup') : undefined,
        fix: startupProbeFix(each, probe, needed.seconds),
      });
    }
  }),
});
