// The kubelet's settings, as the Machine Config Operator decodes them.

import { parseGoDuration } from '../../../src/rule-api/formats.ts';
import {
  all,
  bool,
  type FieldTypes,
  int32,
  int64,
  list,
  open,
  quantity,
  raw,
  since,
  strictFaults,
  strictText,
  struct,
  type Type,
  uint32,
} from '../../../src/rule-api/go-types.ts';
import { describeType, quote } from '../../../src/rule-api/index.ts';
import {
  isIn,
  type JsonObject,
  own,
  type Path,
  type Release,
  type ReleaseRange,
  stringAt,
  type VersionId,
} from '../../../src/rule-api/values.ts';

const [STRINGS, STRING_MAP] = [list(strictText), open({}, strictText)];

const DURATIONS = [
  'cpuCFSQuotaPeriod cpuManagerReconcilePeriod evictionPressureTransitionPeriod fileCheckFrequency httpCheckFrequency',
  'imageMinimumGCAge nodeStatusReportFrequency nodeStatusUpdateFrequency runtimeRequestTimeout shutdownGracePeriod',
  'shutdownGracePeriodCriticalPods streamingConnectionIdleTimeout syncFrequency volumeStatsAggPeriod',
].join(' ');

/** The other durations, which lie deeper or came later. */
const MORE_DURATIONS: readonly (readonly [keys: string, from?: VersionId<'openshift'>])[] = [
  ['authentication.webhook.cacheTTL'],
  ['authorization.webhook.cacheAuthorizedTTL'],
  ['authorization.webhook.cacheUnauthorizedTTL'],
  ['imageMaximumGCAge', '4.16'],
  ['containerLogMonitorInterval', '4.17'],
  ['crashLoopBackOff.maxContainerRestartPeriod', '4.19'],
];

const LOG_STREAM = struct({ splitStream: bool, infoBufferSize: quantity });

const SECTIONS: FieldTypes = {
  authentication: struct({
    anonymous: struct({ enabled: bool }),
    webhook: struct({ enabled: bool, cacheTTL: strictText }),
    x509: struct({ clientCAFile: strictText }),
  }),
  authorization: struct({
    mode: strictText,
    webhook: struct(all(strictText, 'cacheAuthorizedTTL cacheUnauthorizedTTL')),
  }),
  featureGates: open({}, bool),
  logging: struct({
    format: strictText,
    flushFrequency: raw,
    options: struct(all(LOG_STREAM, 'json text')),
    verbosity: uint32,
    vmodule: list(struct({ filePattern: strictText, verbosity: uint32 })),
  }),
  memorySwap: struct({ swapBehavior: strictText }),
  registerWithTaints: list(struct(all(strictText, 'key value effect timeAdded'))),
  reservedMemory: list(struct({ numaNode: int32, limits: open({}, quantity) })),
  shutdownGracePeriodByPodPriority: list(struct({ priority: int32, shutdownGracePeriodSeconds: int64 })),
  staticPodURLHeader: open({}, STRINGS),
  tracing: struct({ endpoint: strictText, samplingRatePerMillion: int32 }),
};

const LATER: FieldTypes = {
  topologyManagerPolicyOptions: since('4.13', STRING_MAP),
  ...all(since('4.14', strictText), 'containerRuntimeEndpoint imageServiceEndpoint'),
  enableSystemLogQuery: since('4.14', bool),
  maxParallelImagePulls: since('4.14', int32),
  imageMaximumGCAge: since('4.16', strictText),
  ...all(since('4.17', strictText), 'containerLogMonitorInterval podLogsDir'),
  containerLogMaxWorkers: since('4.17', int32),
  failCgroupV1: since('4.18', bool),
  crashLoopBackOff: since('4.19', struct({ maxContainerRestartPeriod: strictText })),
  singleProcessOOMKill: since('4.19', bool),
  imagePullCredentialsVerificationPolicy: since('4.20', strictText),
  mergeDefaultEvictionSettings: since('4.20', bool),
  preloadedImagesVerificationAllowlist: since('4.20', STRINGS),
  userNamespaces: since('4.20', struct({ idsPerPod: int64 })),
  memoryReservationPolicy: since('4.23', strictText),
  tlsCurvePreferences: since('4.23', list(int32)),
};

export const KUBELET_SETTINGS: Type = struct({
  ...all(strictText, 'apiVersion kind address clusterDomain configMapAndSecretChangeDetectionStrategy contentType'),
  ...all(strictText, 'cgroupDriver cgroupRoot kubeletCgroups kubeReservedCgroup systemCgroups systemReservedCgroup'),
  ...all(
    strictText,
    'cpuManagerPolicy memoryManagerPolicy reservedSystemCPUs topologyManagerPolicy topologyManagerScope',
  ),
  ...all(
    strictText,
    'containerLogMaxSize hairpinMode healthzBindAddress podCIDR providerID resolvConf volumePluginDir',
  ),
  ...all(
    strictText,
    'showHiddenMetricsForVersion staticPodPath staticPodURL tlsCertFile tlsMinVersion tlsPrivateKeyFile',
  ),
  ...all(strictText, DURATIONS),
  ...all(int32, 'eventBurst eventRecordQPS kubeAPIBurst kubeAPIQPS registryBurst registryPullQPS'),
  ...all(
    int32,
    'containerLogMaxFiles evictionMaxPodGracePeriod imageGCHighThresholdPercent imageGCLowThresholdPercent',
  ),
  ...all(int32, 'healthzPort port readOnlyPort iptablesDropBit iptablesMasqueradeBit'),
  ...all(int32, 'maxPods podsPerCore nodeLeaseDurationSeconds nodeStatusMaxImages oomScoreAdj'),
  ...all(int64, 'maxOpenFiles podPidsLimit'),
  ...all(
    bool,
    'enableContentionProfiling enableControllerAttachDetach enableDebugFlagsHandler enableDebuggingHandlers',
  ),
  ...all(bool, 'enableProfilingHandler enableServer enableSystemLogHandler cgroupsPerQOS cpuCFSQuota failSwapOn'),
  ...all(bool, 'kernelMemcgNotification localStorageCapacityIsolation makeIPTablesUtilChains protectKernelDefaults'),
  ...all(bool, 'registerNode rotateCertificates runOnce seccompDefault serializeImagePulls serverTLSBootstrap'),
  ...all(STRINGS, 'allowedUnsafeSysctls clusterDNS enforceNodeAllocatable tlsCipherSuites'),
  ...all(STRING_MAP, 'evictionHard evictionMinimumReclaim evictionSoft evictionSoftGracePeriod'),
  ...all(STRING_MAP, 'cpuManagerPolicyOptions kubeReserved qosReserved systemReserved'),
  memoryThrottlingFactor: raw,
  ...SECTIONS,
  ...LATER,
});

/** The release that brings a setting which earlier ones lack. */
export const firstReleaseWith = (name: string): string | undefined => own(LATER, name)?.releases?.from;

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
  const mistyped = strictFaults(settings, KUBELET_SETTINGS, release).flatMap((fault) => {
    if (fault.code === 'constraint')
      return [
        {
          path: fault.path,
          found: quote(fault.value),
          wanted: fault.requirement.replace(/^be /, '').replace(/^lie/, 'an integer'),
        },
      ];
    if (fault.code !== 'type') return [];
    const { path, value, expected } = fault;
    const isCoerced = expected === 'a string' && typeof value !== 'object' && isIn(release, COERCES);
    return isCoerced ? [] : [{ path, found: describeType(value), wanted: expected }];
  });
  const durations = [
    ...DURATIONS.split(' '),
    ...MORE_DURATIONS.flatMap(([keys, from]) => (isIn(release, { from }) ? [keys] : [])),
  ];
  const badDurations = durations.flatMap((keys) => {
    const path = keys.split('.');
    const text = stringAt(settings, ...path);
    if (text === undefined || parseGoDuration(text) !== undefined) return [];
    return [{ path, found: quote(text), wanted: 'a duration in hours, minutes or seconds, such as 5m' }];
  });
  const factor = settings.memoryThrottlingFactor ?? 0;
  const badFactor =
    typeof factor === 'number'
      ? []
      : [{ path: ['memoryThrottlingFactor'], found: describeType(factor), wanted: 'a number' }];
  return [...mistyped, ...badDurations, ...badFactor];
}
