// The API server does not validate built-in kinds against their OpenAPI, which calls many fields required that it
// defaults or never looks at. These tables name the statements of the OpenAPI that its own checks do hold to.
import type { Path } from '../../input/json.ts';

/** By struct, the fields that are refused when absent. */
export const ENFORCED_REQUIRED: Readonly<Record<string, readonly string[]>> = {
  'admissionregistration.v1.MutatingWebhook': ['name', 'clientConfig', 'sideEffects', 'admissionReviewVersions'],
  'admissionregistration.v1.ValidatingWebhook': ['name', 'clientConfig', 'sideEffects', 'admissionReviewVersions'],
  'apiextensions.v1.CustomResourceDefinition': ['spec'],
  'apiextensions.v1.CustomResourceDefinitionNames': ['plural', 'kind'],
  'apiextensions.v1.CustomResourceDefinitionSpec': ['group', 'names', 'scope', 'versions'],
  'apps.v1.DaemonSet': ['spec'],
  'apps.v1.DaemonSetSpec': ['selector', 'template'],
  'apps.v1.Deployment': ['spec'],
  'apps.v1.DeploymentSpec': ['selector', 'template'],
  'apps.v1.ReplicaSetSpec': ['selector'],
  'apps.v1.StatefulSetSpec': ['selector', 'template'],
  'autoscaling.v2.HorizontalPodAutoscalerSpec': ['scaleTargetRef', 'maxReplicas'],
  'batch.v1.CronJobSpec': ['schedule', 'jobTemplate'],
  'batch.v1.JobSpec': ['template'],
  'core.v1.ConfigMapKeySelector': ['key'],
  'core.v1.Container': ['name', 'image'],
  'core.v1.ContainerPort': ['containerPort'],
  'core.v1.EnvVar': ['name'],
  'core.v1.HTTPGetAction': ['port'],
  'core.v1.HostPathVolumeSource': ['path'],
  'core.v1.KeyToPath': ['key', 'path'],
  'core.v1.PersistentVolumeClaimVolumeSource': ['claimName'],
  'core.v1.PodSpec': ['containers'],
  'core.v1.SecretKeySelector': ['key'],
  'core.v1.ServicePort': ['port'],
  'core.v1.TCPSocketAction': ['port'],
  'core.v1.Volume': ['name'],
  'core.v1.VolumeMount': ['name', 'mountPath'],
  'networking.v1.HTTPIngressPath': ['pathType', 'backend'],
  'rbac.v1.ClusterRoleBinding': ['roleRef'],
  'rbac.v1.PolicyRule': ['verbs'],
  'rbac.v1.RoleBinding': ['roleRef'],
  'rbac.v1.RoleRef': ['kind', 'name'],
  'rbac.v1.Subject': ['kind', 'name'],
  'storage.v1.StorageClass': ['provisioner'],
};

/** Enumerations whose field is not validated, or is dropped while its feature gate is off. */
export const UNENFORCED_ENUMS: ReadonlySet<string> = new Set([
  'core.v1.ImageVolumeSource.pullPolicy',
  'core.v1.Lifecycle.stopSignal',
  'core.v1.PodSecurityContext.supplementalGroupsPolicy',
  'core.v1.SecurityContext.procMount',
  'core.v1.ScopedResourceSelectorRequirement.scopeName',
  'core.v1.ResourceQuotaSpec.scopes',
]);

/** By kind, the parts that are decoded but not validated when the object is created. */
const UNVALIDATED: Readonly<Record<string, readonly Path[]>> = {
  StatefulSet: [
    ['spec', 'template', 'spec'],
    ['spec', 'volumeClaimTemplates'],
  ],
};

export function isValidated(kind: string, path: Path): boolean {
  return !UNVALIDATED[kind]?.some((part) => part.every((step, index) => step === path[index]));
}
