import type { Probe } from 'kubernetes-types/core/v1.js';
import type { Decoded } from '../../schema/builtin/decode.ts';
import type { PodContainer } from './pods.ts';

/** The probe that restarts a container which is still starting, with the kubelet's defaults filled in. */
export interface KillingProbe {
  field: 'startupProbe' | 'livenessProbe';
  probe: Decoded<Probe>;
  delay: number;
  period: number;
  failures: number;
  /** Seconds after the container starts. The kill comes within one more period, depending on where the tick falls. */
  earliestKill: number;
}

export const PROBE_FIELDS = ['startupProbe', 'livenessProbe', 'readinessProbe'] as const;

/** Of the init containers, only sidecars may have probes. */
export const isProbed = ({ init, container }: PodContainer): boolean =>
  !init || ('restartPolicy' in container && container.restartPolicy === 'Always');

type ProbeField = (typeof PROBE_FIELDS)[number];

/** The handler that has the probe's host and port. */
export const handlerOf = ({ container }: PodContainer, field: ProbeField): 'httpGet' | 'tcpSocket' =>
  container[field]?.httpGet ? 'httpGet' : 'tcpSocket';

/** A port name in a probe that its own container does not declare. A number in quotes is no name. */
export function missingPortOf(
  each: PodContainer,
  field: ProbeField,
): { handler: 'httpGet' | 'tcpSocket'; name: string } | undefined {
  const [{ container }, handler] = [each, handlerOf(each, field)];
  const name = container[field]?.[handler]?.port;
  if (typeof name !== 'string' || !/^[a-z0-9-]{1,15}$/.test(name) || !/[a-z]/.test(name)) return undefined;
  return container.ports?.some((port) => port.name === name) ? undefined : { handler, name };
}

/** Liveness is off until a startup probe has passed, and readiness never kills. A field that is 0 gets its default. */
export function killingProbe(each: PodContainer): KillingProbe | undefined {
  const { container } = each;
  const field = container.startupProbe ? 'startupProbe' : 'livenessProbe';
  const probe = container[field];
  if (!probe || !isProbed(each) || missingPortOf(each, field)) return undefined;
  const [delay, period, failures] = [
    probe.initialDelaySeconds || 0,
    probe.periodSeconds || 10,
    probe.failureThreshold || 3,
  ];
  return { field, probe, delay, period, failures, earliestKill: delay + (failures - 1) * period };
}

const LOOKS_ONLY_AT_PROCESSES = /^(?:(?:\S*\/)?(?:ba)?sh -c )?(?:\S*\/)?(?:true|echo|exit 0|ps|pgrep|pidof|kill -0)\b/;

/** Whether the probe fails until the container serves. */
export const waitsForServer = ({ probe }: KillingProbe): boolean =>
  !LOOKS_ONLY_AT_PROCESSES.test(probe.exec?.command?.join(' ') ?? '');
