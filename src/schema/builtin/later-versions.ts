// What Kubernetes changed after the last version whose server was asked. A test holds it to the published OpenAPI.
import type { BuiltinKind, BuiltinStruct, TypeName } from './format.ts';

/** schemas/kubernetes/ ends with this minor. */
export const LAST_GENERATED = 34;

/** Of a struct that exists, the fields and enums are added, and the list of required fields is replaced. */
interface StructChange extends Partial<BuiltinStruct> {
  removed?: readonly string[];
}

interface Changes {
  kinds?: Readonly<Record<string, BuiltinKind>>;
  structs: Readonly<Record<TypeName, StructChange>>;
}

const ADMISSION = 'admissionregistration.v1';
const NO_EFFECT_TOO = { enums: { effect: ['NoExecute', 'NoSchedule', 'None'] } };
const OBSERVES = { fields: { observedGeneration: 'int64' } };
const EXPRESSION = { fields: { expression: 'string' } };
const NEEDS_SPEC = { required: ['spec'] };

const objectOf = (kind: string): StructChange => ({
  fields: { apiVersion: 'string', kind: 'string', metadata: 'meta.v1.ObjectMeta', spec: `${ADMISSION}.${kind}Spec` },
});

const clusterKind = (kind: string, plural: string): Record<string, BuiltinKind> => ({
  [`admissionregistration.k8s.io/v1/${kind}`]: { type: `${ADMISSION}.${kind}`, plural, namespaced: false },
});

/** By minor. */
export const LATER_VERSIONS: Readonly<Record<number, Changes>> = {
  35: {
    structs: {
      // Pods can be scheduled as a gang.
      'core.v1.PodSpec': { fields: { workloadRef: 'core.v1.WorkloadReference' } },
      'core.v1.WorkloadReference': {
        fields: { name: 'string', podGroup: 'string', podGroupReplicaKey: 'string' },
        required: ['name', 'podGroup'],
      },
      'core.v1.PodCertificateProjection': { fields: { userAnnotations: '{}string' } },
      'storage.v1.CSIDriverSpec': { fields: { serviceAccountTokenInSecrets: 'boolean' } },
      'batch.v1.PodFailurePolicyOnPodConditionsPattern': { required: ['type'] },
      'resource.v1.DeviceTaint': NO_EFFECT_TOO,
      'resource.v1.DeviceToleration': NO_EFFECT_TOO,

      // Status.
      'apiextensions.v1.CustomResourceDefinitionCondition': OBSERVES,
      'apiextensions.v1.CustomResourceDefinitionStatus': OBSERVES,
      'core.v1.NodeStatus': { fields: { declaredFeatures: '[]string' } },
      'core.v1.PodStatus': { fields: { allocatedResources: '{}quantity', resources: 'core.v1.ResourceRequirements' } },
    },
  },
  36: {
    kinds: {
      ...clusterKind('MutatingAdmissionPolicy', 'mutatingadmissionpolicies'),
      ...clusterKind('MutatingAdmissionPolicyBinding', 'mutatingadmissionpolicybindings'),
    },
    structs: {
      // Mutating policies are stable.
      [`${ADMISSION}.MutatingAdmissionPolicy`]: objectOf('MutatingAdmissionPolicy'),
      [`${ADMISSION}.MutatingAdmissionPolicySpec`]: {
        fields: {
          paramKind: `${ADMISSION}.ParamKind`,
          matchConstraints: `${ADMISSION}.MatchResources`,
          matchConditions: `[]${ADMISSION}.MatchCondition`,
          variables: `[]${ADMISSION}.Variable`,
          mutations: `[]${ADMISSION}.Mutation`,
          failurePolicy: 'string',
          reinvocationPolicy: 'string',
        },
        enums: { failurePolicy: ['Fail', 'Ignore'], reinvocationPolicy: ['IfNeeded', 'Never'] },
      },
      [`${ADMISSION}.Mutation`]: {
        fields: {
          patchType: 'string',
          applyConfiguration: `${ADMISSION}.ApplyConfiguration`,
          jsonPatch: `${ADMISSION}.JSONPatch`,
        },
        required: ['patchType'],
        enums: { patchType: ['ApplyConfiguration', 'JSONPatch'] },
      },
      [`${ADMISSION}.ApplyConfiguration`]: EXPRESSION,
      [`${ADMISSION}.JSONPatch`]: EXPRESSION,
      [`${ADMISSION}.MutatingAdmissionPolicyBinding`]: objectOf('MutatingAdmissionPolicyBinding'),
      [`${ADMISSION}.MutatingAdmissionPolicyBindingSpec`]: {
        fields: {
          policyName: 'string',
          paramRef: `${ADMISSION}.ParamRef`,
          matchResources: `${ADMISSION}.MatchResources`,
        },
      },

      // A pod names its gang in another way.
      'core.v1.PodSpec': { fields: { schedulingGroup: 'core.v1.PodSchedulingGroup' }, removed: ['workloadRef'] },
      'core.v1.PodSchedulingGroup': { fields: { podGroupName: 'string' } },

      // Devices and volumes.
      'resource.v1.Device': {
        fields: { nodeAllocatableResourceMappings: '{}resource.v1.NodeAllocatableResourceMapping' },
      },
      'resource.v1.NodeAllocatableResourceMapping': {
        fields: { capacityKey: 'string', allocationMultiplier: 'quantity' },
      },
      'resource.v1.DeviceAttribute': {
        fields: { bools: '[]boolean', ints: '[]int64', strings: '[]string', versions: '[]string' },
      },
      'storage.v1.CSIDriverSpec': { fields: { preventPodSchedulingIfMissing: 'boolean' } },

      // Status.
      'core.v1.PodStatus': {
        fields: { nodeAllocatableResourceClaimStatuses: '[]core.v1.NodeAllocatableResourceClaimStatus' },
      },
      'core.v1.NodeAllocatableResourceClaimStatus': {
        fields: { resourceClaimName: 'string', containers: '[]string', resources: '{}quantity' },
        required: ['resourceClaimName', 'resources'],
      },
      'core.v1.ResourceHealth': { fields: { message: 'string' } },
      'core.v1.VolumeMountStatus': { fields: { volumeStatus: 'core.v1.VolumeStatus' } },
      'core.v1.VolumeStatus': { fields: { image: 'core.v1.ImageVolumeStatus' } },
      'core.v1.ImageVolumeStatus': { fields: { imageRef: 'string' }, required: ['imageRef'] },

      // What OpenAPI calls required. For built-in kinds, enforced.ts has what the server asks for.
      [`${ADMISSION}.ValidatingAdmissionPolicyBinding`]: NEEDS_SPEC,
      [`${ADMISSION}.ValidatingAdmissionPolicyBindingSpec`]: { required: ['policyName', 'validationActions'] },
      'authentication.v1.TokenReviewSpec': { required: ['token'] },
      'autoscaling.v1.HorizontalPodAutoscaler': NEEDS_SPEC,
      'autoscaling.v2.HorizontalPodAutoscaler': NEEDS_SPEC,
      'batch.v1.CronJob': NEEDS_SPEC,
      'networking.v1.IPAddress': NEEDS_SPEC,
      'discovery.v1.EndpointSlice': { required: ['addressType'] },
      'policy.v1.PodDisruptionBudgetStatus': { required: [] },
      'rbac.v1.RoleRef': { required: ['kind', 'name'] },
      'scheduling.v1.PriorityClass': { required: [] },
    },
  },
};

export function changed(before: BuiltinStruct | undefined, change: StructChange): BuiltinStruct {
  const { fields, required = before?.required, enums, removed = [] } = change;
  const kept = Object.entries(before?.fields ?? {}).filter(([name]) => !removed.includes(name));
  return {
    fields: { ...Object.fromEntries(kept), ...fields },
    ...(required?.length && { required }),
    enums: { ...before?.enums, ...enums },
  };
}
