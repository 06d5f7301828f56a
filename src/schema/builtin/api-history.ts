// When Kubernetes served each version of each built-in kind. A test holds 1.29 to 1.34 against real servers' discovery,
// and 1.35 and 1.36 against the published OpenAPI.
import { groupBy } from '../../core/collections.ts';
import { once } from '../../core/memoize.ts';
import type { VersionRange } from '../../core/versions.ts';

interface Life extends VersionRange<'kubernetes'> {
  /** Off unless the server is told to serve it, like every alpha version and each new beta since 1.24. */
  off?: true;
  /** When OpenShift served it although Kubernetes did not. */
  openShift?: VersionRange<'kubernetes'>;
  /** Its successor takes the same fields with the same meaning. */
  renamed?: true;
}

export interface ApiLife extends Life {
  apiVersion: string;
  group: string;
  kind: string;
}

const WORKLOADS = 'DaemonSet Deployment ReplicaSet';
const WEBHOOKS = 'MutatingWebhookConfiguration ValidatingWebhookConfiguration';
const VALIDATING_POLICIES = 'ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding';
const MUTATING_POLICIES = 'MutatingAdmissionPolicy MutatingAdmissionPolicyBinding';
const REVIEWS = 'LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview SubjectAccessReview';
const FLOWS = 'FlowSchema PriorityLevelConfiguration';
const ROLES = 'ClusterRole ClusterRoleBinding Role RoleBinding';
const CLAIMS = 'ResourceClaim ResourceClaimTemplate';
const DEVICES = `DeviceClass ResourceSlice ${CLAIMS}`;
/** OpenShift 4.3 kept these for one more release. */
const GONE_IN_16: Life = { to: '1.15', openShift: { to: '1.16' } };

/** By group: a version, its kinds and their life. Of the versions of one kind, the one to prefer comes first. */
const HISTORY: Readonly<Record<string, readonly (readonly [version: string, kinds: string, life?: Life])[]>> = {
  '': [
    ['v1', 'Binding ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume'],
    ['v1', 'PersistentVolumeClaim Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount'],
  ],
  'admissionregistration.k8s.io': [
    ['v1', WEBHOOKS],
    ['v1', VALIDATING_POLICIES, { from: '1.30' }],
    ['v1', MUTATING_POLICIES, { from: '1.36' }],
    ['v1beta1', WEBHOOKS, { to: '1.21' }],
    [
      'v1beta1',
      VALIDATING_POLICIES,
      { from: '1.28', to: '1.33', off: true, renamed: true, openShift: { from: '1.30', to: '1.32' } },
    ],
    ['v1beta1', MUTATING_POLICIES, { from: '1.34', off: true, renamed: true }],
    ['v1alpha1', VALIDATING_POLICIES, { from: '1.26', to: '1.31', off: true }],
    ['v1alpha1', MUTATING_POLICIES, { from: '1.32', off: true }],
  ],
  'apiextensions.k8s.io': [
    ['v1', 'CustomResourceDefinition'],
    ['v1beta1', 'CustomResourceDefinition', { to: '1.21' }],
  ],
  'apiregistration.k8s.io': [
    ['v1', 'APIService'],
    ['v1beta1', 'APIService', { to: '1.21', renamed: true }],
  ],
  apps: [
    ['v1', `${WORKLOADS} ControllerRevision StatefulSet`],
    ['v1beta2', `${WORKLOADS} ControllerRevision StatefulSet`, { ...GONE_IN_16, renamed: true }],
    ['v1beta1', 'ControllerRevision Deployment StatefulSet', GONE_IN_16],
  ],
  'auditregistration.k8s.io': [['v1alpha1', 'AuditSink', { to: '1.18', off: true }]],
  'authentication.k8s.io': [
    ['v1', 'TokenReview'],
    ['v1', 'SelfSubjectReview', { from: '1.28' }],
    ['v1beta1', 'TokenReview', { to: '1.21', renamed: true }],
    ['v1beta1', 'SelfSubjectReview', { from: '1.27', to: '1.32', off: true, renamed: true }],
  ],
  'authorization.k8s.io': [
    ['v1', REVIEWS],
    ['v1beta1', REVIEWS, { to: '1.21' }],
  ],
  autoscaling: [
    ['v2', 'HorizontalPodAutoscaler', { from: '1.23' }],
    ['v2beta2', 'HorizontalPodAutoscaler', { to: '1.25', renamed: true }],
    ['v2beta1', 'HorizontalPodAutoscaler', { to: '1.24' }],
    ['v1', 'HorizontalPodAutoscaler'],
  ],
  batch: [
    ['v1', 'Job'],
    ['v1', 'CronJob', { from: '1.21' }],
    ['v1beta1', 'CronJob', { to: '1.24', renamed: true }],
    ['v2alpha1', 'CronJob', { to: '1.20', off: true, renamed: true }],
  ],
  'certificates.k8s.io': [
    ['v1', 'CertificateSigningRequest', { from: '1.19' }],
    ['v1beta1', 'CertificateSigningRequest', { to: '1.21' }],
    ['v1beta1', 'ClusterTrustBundle', { from: '1.33', off: true }],
    ['v1beta1', 'PodCertificateRequest', { from: '1.35', off: true }],
    ['v1alpha1', 'ClusterTrustBundle', { from: '1.27', off: true }],
    ['v1alpha1', 'PodCertificateRequest', { from: '1.34', to: '1.34', off: true }],
  ],
  'coordination.k8s.io': [
    ['v1', 'Lease'],
    ['v1beta1', 'Lease', { to: '1.21', renamed: true }],
    ['v1beta1', 'LeaseCandidate', { from: '1.33', off: true }],
    ['v1alpha2', 'LeaseCandidate', { from: '1.32', off: true }],
    ['v1alpha1', 'LeaseCandidate', { from: '1.31', to: '1.31', off: true }],
  ],
  'discovery.k8s.io': [
    ['v1', 'EndpointSlice', { from: '1.21' }],
    ['v1beta1', 'EndpointSlice', { from: '1.17', to: '1.24' }],
    ['v1alpha1', 'EndpointSlice', { to: '1.20', off: true }],
  ],
  'events.k8s.io': [
    ['v1', 'Event', { from: '1.19' }],
    ['v1beta1', 'Event', { to: '1.24' }],
  ],
  'flowcontrol.apiserver.k8s.io': [
    ['v1', FLOWS, { from: '1.29' }],
    ['v1beta3', FLOWS, { from: '1.26', to: '1.31' }],
    ['v1beta2', FLOWS, { from: '1.23', to: '1.28' }],
    ['v1beta1', FLOWS, { from: '1.20', to: '1.25' }],
    ['v1alpha1', FLOWS, { from: '1.17', to: '1.20', off: true, openShift: { from: '1.18', to: '1.20' } }],
  ],
  'internal.apiserver.k8s.io': [['v1alpha1', 'StorageVersion', { from: '1.20', off: true }]],
  'networking.k8s.io': [
    ['v1', 'NetworkPolicy'],
    ['v1', 'Ingress IngressClass', { from: '1.19' }],
    ['v1', 'IPAddress ServiceCIDR', { from: '1.33' }],
    ['v1beta1', 'Ingress', { to: '1.21' }],
    ['v1beta1', 'IngressClass', { from: '1.18', to: '1.21', renamed: true }],
    ['v1beta1', 'IPAddress ServiceCIDR', { from: '1.31', off: true, renamed: true }],
    ['v1alpha1', 'IPAddress', { from: '1.27', to: '1.32', off: true }],
    ['v1alpha1', 'ServiceCIDR', { from: '1.29', to: '1.32', off: true }],
  ],
  'node.k8s.io': [
    ['v1', 'RuntimeClass', { from: '1.20' }],
    ['v1beta1', 'RuntimeClass', { to: '1.24', renamed: true }],
    ['v1alpha1', 'RuntimeClass', { to: '1.23', off: true }],
  ],
  policy: [
    ['v1', 'PodDisruptionBudget', { from: '1.21' }],
    ['v1beta1', 'PodDisruptionBudget', { to: '1.24', renamed: true }],
    ['v1beta1', 'PodSecurityPolicy', { to: '1.24' }],
  ],
  'rbac.authorization.k8s.io': [
    ['v1', ROLES],
    ['v1beta1', ROLES, { to: '1.21', renamed: true }],
    ['v1alpha1', ROLES, { to: '1.22', off: true }],
  ],
  'resource.k8s.io': [
    ['v1', DEVICES, { from: '1.34' }],
    ['v1beta2', DEVICES, { from: '1.33', off: true, renamed: true }],
    ['v1beta2', 'DeviceTaintRule', { from: '1.36', off: true }],
    ['v1beta1', DEVICES, { from: '1.32', off: true }],
    ['v1alpha3', DEVICES, { from: '1.31', to: '1.33', off: true }],
    ['v1alpha3', 'DeviceTaintRule', { from: '1.33', off: true }],
    ['v1alpha3', 'ResourcePoolStatusRequest', { from: '1.36', off: true }],
    ['v1alpha2', `${CLAIMS} PodSchedulingContext ResourceClass`, { from: '1.27', to: '1.30', off: true }],
    [
      'v1alpha2',
      'ResourceClaimParameters ResourceClassParameters ResourceSlice',
      { from: '1.30', to: '1.30', off: true },
    ],
    ['v1alpha1', `${CLAIMS} ResourceClass`, { from: '1.26', to: '1.26', off: true }],
  ],
  'scheduling.k8s.io': [
    ['v1', 'PriorityClass'],
    ['v1beta1', 'PriorityClass', { to: '1.21', renamed: true }],
    ['v1alpha1', 'PriorityClass', { to: '1.22', off: true, renamed: true }],
    ['v1alpha2', 'PodGroup Workload', { from: '1.36', off: true }],
    ['v1alpha1', 'Workload', { from: '1.35', to: '1.35', off: true }],
  ],
  'settings.k8s.io': [['v1alpha1', 'PodPreset', { to: '1.19', off: true }]],
  'storage.k8s.io': [
    ['v1', 'StorageClass VolumeAttachment'],
    ['v1', 'CSINode', { from: '1.17' }],
    ['v1', 'CSIDriver', { from: '1.18' }],
    ['v1', 'CSIStorageCapacity', { from: '1.24' }],
    ['v1', 'VolumeAttributesClass', { from: '1.34' }],
    ['v1beta1', 'CSIDriver CSINode StorageClass VolumeAttachment', { to: '1.21', renamed: true }],
    ['v1beta1', 'CSIStorageCapacity', { from: '1.21', to: '1.26', renamed: true }],
    ['v1beta1', 'VolumeAttributesClass', { from: '1.31', off: true, renamed: true }],
    ['v1alpha1', 'VolumeAttributesClass', { from: '1.29', to: '1.34', off: true, renamed: true }],
  ],
  'storagemigration.k8s.io': [
    ['v1beta1', 'StorageVersionMigration', { from: '1.35', off: true }],
    ['v1alpha1', 'StorageVersionMigration', { from: '1.30', to: '1.34', off: true }],
  ],
  extensions: [
    ['v1beta1', 'Ingress', { to: '1.21' }],
    ['v1beta1', `${WORKLOADS} PodSecurityPolicy`, GONE_IN_16],
    ['v1beta1', 'NetworkPolicy', { ...GONE_IN_16, renamed: true }],
  ],
};

export const isBuiltinGroup = (group: string): boolean => Object.hasOwn(HISTORY, group);

export const apiLivesByKind = once((): ReadonlyMap<string, readonly ApiLife[]> => {
  const lives = Object.entries(HISTORY).flatMap(([group, rows]) =>
    rows.flatMap(([version, kinds, life]) =>
      kinds.split(' ').map((kind) => ({ ...life, group, kind, apiVersion: group ? `${group}/${version}` : version })),
    ),
  );
  return groupBy(lives, ({ kind }) => kind);
});
