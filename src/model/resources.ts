import type {
  MutatingWebhookConfiguration,
  ValidatingWebhookConfiguration,
} from 'kubernetes-types/admissionregistration/v1.js';
import type { CustomResourceDefinition } from 'kubernetes-types/apiextensions/v1.js';
import type { DaemonSet, Deployment, ReplicaSet, StatefulSet } from 'kubernetes-types/apps/v1.js';
import type { HorizontalPodAutoscaler } from 'kubernetes-types/autoscaling/v2.js';
import type { CronJob, Job } from 'kubernetes-types/batch/v1.js';
import type * as core from 'kubernetes-types/core/v1.js';
import type { Ingress, NetworkPolicy } from 'kubernetes-types/networking/v1.js';
import type { PodDisruptionBudget } from 'kubernetes-types/policy/v1.js';
import type { ClusterRole, ClusterRoleBinding, Role, RoleBinding } from 'kubernetes-types/rbac/v1.js';
import type { PriorityClass } from 'kubernetes-types/scheduling/v1.js';
import type { StorageClass } from 'kubernetes-types/storage/v1.js';
import { groupBy } from '../core/collections.ts';
import { memoize } from '../core/memoize.ts';
import type { Decoded } from '../schema/builtin/decode.ts';
import { groupKindOf } from '../syntax/manifests.ts';
import type { Cluster, Resource } from './cluster.ts';

/** The built-in kinds that rules can read with types, by `apiVersion/kind`. */
export interface BuiltinTypes {
  'v1/ConfigMap': core.ConfigMap;
  'v1/LimitRange': core.LimitRange;
  'v1/Namespace': core.Namespace;
  'v1/PersistentVolume': core.PersistentVolume;
  'v1/PersistentVolumeClaim': core.PersistentVolumeClaim;
  'v1/Pod': core.Pod;
  'v1/ResourceQuota': core.ResourceQuota;
  'v1/Secret': core.Secret;
  'v1/Service': core.Service;
  'v1/ServiceAccount': core.ServiceAccount;
  'admissionregistration.k8s.io/v1/MutatingWebhookConfiguration': MutatingWebhookConfiguration;
  'admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration': ValidatingWebhookConfiguration;
  'apiextensions.k8s.io/v1/CustomResourceDefinition': CustomResourceDefinition;
  'apps/v1/DaemonSet': DaemonSet;
  'apps/v1/Deployment': Deployment;
  'apps/v1/ReplicaSet': ReplicaSet;
  'apps/v1/StatefulSet': StatefulSet;
  'autoscaling/v2/HorizontalPodAutoscaler': HorizontalPodAutoscaler;
  'batch/v1/CronJob': CronJob;
  'batch/v1/Job': Job;
  'networking.k8s.io/v1/Ingress': Ingress;
  'networking.k8s.io/v1/NetworkPolicy': NetworkPolicy;
  'policy/v1/PodDisruptionBudget': PodDisruptionBudget;
  'rbac.authorization.k8s.io/v1/ClusterRole': ClusterRole;
  'rbac.authorization.k8s.io/v1/ClusterRoleBinding': ClusterRoleBinding;
  'rbac.authorization.k8s.io/v1/Role': Role;
  'rbac.authorization.k8s.io/v1/RoleBinding': RoleBinding;
  'scheduling.k8s.io/v1/PriorityClass': PriorityClass;
  'storage.k8s.io/v1/StorageClass': StorageClass;
}

export type Builtin<Name extends keyof BuiltinTypes> = Omit<Resource, 'decoded'> & {
  decoded: Decoded<BuiltinTypes[Name]>;
};

const byGroupKind = memoize((cluster: Cluster) => groupBy(cluster.resources, groupKindOf));

export const groupKindsIn = (cluster: Cluster): Iterable<string> => byGroupKind(cluster).keys();

/** The objects of a kind in any version, such as `Secret` or `MachineSet.machine.openshift.io`. */
export function resourcesOf(cluster: Cluster, groupKind: string): readonly Resource[] {
  return byGroupKind(cluster).get(groupKind) ?? [];
}

const byDecodedKind = memoize((cluster: Cluster) =>
  groupBy(
    cluster.resources.filter(({ schema }) => schema?.type === 'builtin'),
    ({ versionKind }) => versionKind,
  ),
);

/** The objects of a built-in kind. Decoding has dropped every value of the wrong type, so the types hold. */
export function builtinsOf<Name extends keyof BuiltinTypes>(cluster: Cluster, name: Name): readonly Builtin<Name>[];
export function builtinsOf(cluster: Cluster, name: string): readonly Omit<Resource, 'decoded'>[] {
  return byDecodedKind(cluster).get(name) ?? [];
}
