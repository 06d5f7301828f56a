// The kubelet settings that people tune, as the Machine Config Operator decodes them. The others are left open.

import { parseGoDuration } from '../../src/core/go/time.ts';
import { type JsonObject, type Path, stringAt } from '../../src/core/json.ts';
import { isIn, type Release, type ReleaseRange } from '../../src/core/releases.ts';
import { describeType, quote } from '../../src/core/wording.ts';
import { type Shape, shapeFaults } from '../../src/schema/go-shape.ts';
import { all } from '../bootstrap/go-fields.ts';

const DURATIONS =
  'cpuManagerReconcilePeriod evictionPressureTransitionPeriod imageMinimumGCAge nodeStatusReportFrequency nodeStatusUpdateFrequency shutdownGracePeriod shutdownGracePeriodCriticalPods streamingConnectionIdleTimeout';

const SETTINGS: Shape = {
  ...all('integer', 'containerLogMaxFiles eventBurst eventRecordQPS evictionMaxPodGracePeriod maxPods podsPerCore'),
  ...all('integer', 'imageGCHighThresholdPercent imageGCLowThresholdPercent kubeAPIBurst kubeAPIQPS podPidsLimit'),
  ...all('boolean', 'cpuCFSQuota protectKernelDefaults serializeImagePulls'),
  ...all('string', 'containerLogMaxSize cpuManagerPolicy reservedSystemCPUs topologyManagerPolicy'),
  ...all('string', DURATIONS),
  ...all(['string'], 'allowedUnsafeSysctls tlsCipherSuites'),
  ...all({ '*': 'string' }, 'evictionHard evictionSoft evictionSoftGracePeriod kubeReserved systemReserved'),
  '*': 'any',
};

/** The decoder then falls back to YAML, which makes a string of a number or a boolean. */
const COERCES: ReleaseRange = { from: '4.20' };

export interface Undecodable {
  /** From the settings. */
  path: Path;
  /** Completes "The setting is …". */
  found: string;
  wanted: string;
}

export function undecodable(settings: JsonObject, release: Release): Undecodable[] {
  const mistyped = shapeFaults(settings, SETTINGS).flatMap((fault) => {
    if (fault.code !== 'type') return [];
    const { path, value, expected } = fault;
    const isCoerced = expected === 'a string' && typeof value !== 'object' && isIn(release, COERCES);
    return isCoerced ? [] : [{ path, found: describeType(value), wanted: expected }];
  });
  const badDurations = DURATIONS.split(' ').flatMap((field) => {
    const text = stringAt(settings, field);
    if (text === undefined || parseGoDuration(text) !== undefined) return [];
    return [{ path: [field], found: quote(text), wanted: 'a duration in hours, minutes or seconds, such as 5m' }];
  });
  return [...mistyped, ...badDurations];
}
