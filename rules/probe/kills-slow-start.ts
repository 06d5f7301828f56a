import { type PodContainer, podContainers } from '../../src/cluster/pods.ts';
import { killingProbe, waitsForServer } from '../../src/cluster/probes.ts';
import { quote } from '../../src/support/wording.ts';
import { pod } from '../examples.ts';
import type { Rule } from '../rule.ts';
import { downloadSizeOf } from './download-size.ts';
import { type SlowStart, slowStartOf } from './slow-starts.ts';

const STARTUP_PERIOD = 10;
const DECLARED_DOWNLOAD: SlowStart = { work: 'downloads', seconds: 300 };

function timeNeeded(
  container: PodContainer,
  bandwidth: number | undefined,
): (SlowStart & { basis: string }) | undefined {
  const size = downloadSizeOf(container);
  const start = slowStartOf(container) ?? (size?.certain ? DECLARED_DOWNLOAD : undefined);
  if (!start || !size || !bandwidth) return start && { ...start, basis: 'an estimate' };
  return {
    ...start,
    seconds: Math.ceil((size.bytes * 8) / bandwidth),
    basis: `${size.written} at ${bandwidth / 1e6} Mbit/s`,
  };
}

const FETCH_THEN_SERVE =
  'command: [sh, -c, "curl -O https://example.com/data.tar && serve"]\nlivenessProbe: {tcpSocket: {port: 8080}}';

export const killsSlowStart: Rule = {
  id: 'probe/kills-slow-start',
  severity: 'warning',
  summary: 'A probe restarts a container that is still starting.',
  why: 'The kubelet may kill after initialDelaySeconds + (failureThreshold - 1) × periodSeconds, counted from the start of the container. Each restart begins the work again.',
  source: 'kubernetes/kubernetes pkg/kubelet/prober/worker.go; Red Hat bug 1873546',
  effect: {
    outcome: 'silent',
    consequence: 'on a slow link the container is restarted again and again, and never becomes ready.',
    logLine: 'failed liveness probe, will be restarted',
  },
  help: 'Add a startupProbe that allows for the work.',
  examples: {
    failing: pod(FETCH_THEN_SERVE),
    passing: pod(`${FETCH_THEN_SERVE}\nstartupProbe: {tcpSocket: {port: 8080}, failureThreshold: 31}`),
  },
  check(cluster, report) {
    for (const each of podContainers(cluster)) {
      const probe = each.init ? undefined : killingProbe(each);
      const needed = probe && waitsForServer(probe) ? timeNeeded(each, cluster.assumptions.bandwidth) : undefined;
      if (!probe || !needed || probe.earliestKill >= needed.seconds) continue;
      const { field, delay, failures, period, earliestKill } = probe;
      const enough = `periodSeconds: ${STARTUP_PERIOD} and failureThreshold: ${Math.ceil(needed.seconds / STARTUP_PERIOD) + 1}`;
      report({
        at: each.pod.owner,
        path: [...each.path, field],
        part: 'key',
        message: `Container ${quote(each.container.name)} ${needed.work} before it serves, which needs ${needed.seconds} s (${needed.basis}), but its ${field} allows ${earliestKill} s: ${delay} + (${failures} - 1) × ${period}.`,
        help:
          field === 'startupProbe'
            ? `Give the startupProbe ${enough}.`
            : `Add a startupProbe with the same check, ${enough}.`,
      });
    }
  },
};
