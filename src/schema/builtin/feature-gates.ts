// What differs between Kubernetes versions, as `kube-apiserver --help` and `npm run parity` show it.

export interface FeatureGate {
  /** The first minor on which it is on by default. Left out where no known one has it on. */
  since?: number;
  /** The fields that the server decodes and then drops while it is off, as `struct.field`. */
  drops?: readonly string[];
}

export const FEATURE_GATES = {
  ClusterTrustBundleProjection: { drops: ['core.VolumeProjection.clusterTrustBundle'] },
  ContainerRestartRules: { since: 35, drops: ['core.Container.restartPolicyRules'] },
  ContainerStopSignals: { drops: ['core.Lifecycle.stopSignal'] },
  CoordinatedLeaderElection: { drops: ['coordination.LeaseSpec.strategy', 'coordination.LeaseSpec.preferredHolder'] },
  DynamicResourceAllocation: { since: 34, drops: ['core.PodSpec.resourceClaims', 'core.ResourceRequirements.claims'] },
  EnvFiles: { since: 35, drops: ['core.EnvVarSource.fileKeyRef'] },
  HPAConfigurableTolerance: { since: 35, drops: ['autoscaling.HPAScalingRules.tolerance'] },
  HostnameOverride: { since: 35, drops: ['core.PodSpec.hostnameOverride'] },
  ImageVolume: { since: 35, drops: ['core.Volume.image'] },
  InPlacePodVerticalScaling: { since: 33, drops: ['core.Container.resizePolicy'] },
  JobManagedBy: { since: 32, drops: ['batch.JobSpec.managedBy'] },
  JobSuccessPolicy: { since: 31, drops: ['batch.JobSpec.successPolicy'] },
  MatchLabelKeysInPodAffinity: {
    since: 31,
    drops: ['core.PodAffinityTerm.matchLabelKeys', 'core.PodAffinityTerm.mismatchLabelKeys'],
  },
  MaxUnavailableStatefulSet: { drops: ['apps.RollingUpdateStatefulSetStrategy.maxUnavailable'] },
  PodCertificateRequest: { drops: ['core.VolumeProjection.podCertificate'] },
  PodLevelResources: { since: 34, drops: ['core.PodSpec.resources'] },
  PodLifecycleSleepAction: { since: 30, drops: ['core.LifecycleHandler.sleep'] },
  PodLifecycleSleepActionAllowZero: { since: 33 },
  PreferSameTrafficDistribution: { since: 34, drops: ['discovery.EndpointHints.forNodes'] },
  ProcMountType: { since: 33, drops: ['core.SecurityContext.procMount'] },
  RecursiveReadOnlyMounts: { since: 31, drops: ['core.VolumeMount.recursiveReadOnly'] },
  RelaxedDNSSearchValidation: { since: 33 },
  RelaxedEnvironmentVariableValidation: { since: 32 },
  SELinuxChangePolicy: { since: 33, drops: ['core.PodSecurityContext.seLinuxChangePolicy'] },
  ServiceTrafficDistribution: { since: 31, drops: ['core.ServiceSpec.trafficDistribution'] },
  SupplementalGroupsPolicy: { since: 33, drops: ['core.PodSecurityContext.supplementalGroupsPolicy'] },
  UserNamespacesSupport: { since: 33, drops: ['core.PodSpec.hostUsers'] },
  VolumeAttributesClass: {
    since: 34,
    drops: [
      'core.PersistentVolumeClaimSpec.volumeAttributesClassName',
      'core.PersistentVolumeSpec.volumeAttributesClassName',
    ],
  },
} as const satisfies Record<string, FeatureGate>;

/** Checks that came or went without a gate, with the first minor that has the change. */
export const CHANGED_CHECKS = {
  AutoscalerTargetGroup: { since: 34 },
  // 1.34 drops it, and later versions follow it.
  ContainerRestartPolicyAccepted: { since: 34 },
  CronJobConditionDefaults: { since: 34 },
  NodeAffinityLabelValues: { since: 33 },
  PodGenerations: { since: 33 },
  SpreadKeysMergedIntoSelector: { since: 34 },
  StatefulSetClaimTemplates: { since: 34 },
  StatefulSetPodSpec: { since: 34 },
  StatefulSetServiceName: { since: 33 },
  TokenPathChecked: { since: 30 },
  UserNamespaceVolumeDevices: { since: 34 },
  ZeroConcurrencyShares: { since: 30 },
} as const satisfies Record<string, FeatureGate>;

export type Feature = keyof typeof FEATURE_GATES | keyof typeof CHANGED_CHECKS;

const FEATURES: Readonly<Record<Feature, FeatureGate>> = { ...FEATURE_GATES, ...CHANGED_CHECKS };

export const hasFeature = (minor: number, feature: Feature): boolean => minor >= (FEATURES[feature].since ?? Infinity);

export interface DroppedField {
  gate: string;
  struct: string;
  field: string;
}

export function droppedFields(minor: number): DroppedField[] {
  return Object.entries<FeatureGate>(FEATURE_GATES)
    .filter(([, { since = Infinity }]) => minor < since)
    .flatMap(([gate, { drops = [] }]) =>
      drops.map((name) => {
        const dot = name.lastIndexOf('.');
        return { gate, struct: name.slice(0, dot), field: name.slice(dot + 1) };
      }),
    );
}
