import type { Probe } from 'kubernetes-types/core/v1.js';
import type { Decoded } from '../schema/builtin/decode.ts';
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

/** Liveness is off until a startup probe has passed, and readiness never kills. A field that is 0 gets its default. */
export function killingProbe({ container }: PodContainer): KillingProbe | undefined {
  const field = container.startupProbe ? 'startupProbe' : 'livenessProbe';
  const probe = container[field];
  if (!probe) return undefined;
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
