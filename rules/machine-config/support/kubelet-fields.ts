// The kubelet settings that people tune, as the Machine Config Operator decodes them. The others are left open.

import { parseGoDuration } from '../../../src/rule-api/formats.ts';
import { describeType, quote } from '../../../src/rule-api/index.ts';
import { all, bool, int64, list, open, strictFaults, strictText } from '../../../src/rule-api/install-config.ts';
import {
  isIn,
  type JsonObject,
  type Path,
  type Release,
  type ReleaseRange,
  stringAt,
} from '../../../src/rule-api/values.ts';

const DURATIONS =
  'cpuManagerReconcilePeriod evictionPressureTransitionPeriod imageMinimumGCAge nodeStatusReportFrequency nodeStatusUpdateFrequency shutdownGracePeriod shutdownGracePeriodCriticalPods streamingConnectionIdleTimeout';

const SETTINGS = open({
  ...all(int64, 'containerLogMaxFiles eventBurst eventRecordQPS evictionMaxPodGracePeriod maxPods podsPerCore'),
  ...all(int64, 'imageGCHighThresholdPercent imageGCLowThresholdPercent kubeAPIBurst kubeAPIQPS podPidsLimit'),
  ...all(bool, 'cpuCFSQuota protectKernelDefaults serializeImagePulls'),
  ...all(strictText, 'containerLogMaxSize cpuManagerPolicy reservedSystemCPUs topologyManagerPolicy'),
  ...all(strictText, DURATIONS),
  ...all(list(strictText), 'allowedUnsafeSysctls tlsCipherSuites'),
  ...all(open({}, strictText), 'evictionHard evictionSoft evictionSoftGracePeriod kubeReserved systemReserved'),
});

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
  const mistyped = strictFaults(settings, SETTINGS, release).flatMap((fault) => {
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
