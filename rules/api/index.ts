import type { Rule } from '../../src/rule-api/index.ts';
import { accessModes } from './access-modes.ts';
import { admissionExpression } from './admission-expression.ts';
import { admissionPolicy } from './admission-policy.ts';
import { admissionRule } from './admission-rule.ts';
import { annotationKey } from './annotation-key.ts';
import { apiService } from './api-service.ts';
import { autoscalerMetric } from './autoscaler-metric.ts';
import { autoscalerRange } from './autoscaler-range.ts';
import { claimDataSource } from './claim-data-source.ts';
import { clusterIp } from './cluster-ip.ts';
import { containerEnv } from './container-env.ts';
import { containerRole } from './container-role.ts';
import { crdRules } from './crd-rules.ts';
import { cronSchedule } from './cron-schedule.ts';
import { dataKey } from './data-key.ts';
import { disruptionBudget } from './disruption-budget.ts';
import { downwardApi } from './downward-api.ts';
import { endpointsIncomplete } from './endpoints-incomplete.ts';
import { ephemeralVolume } from './ephemeral-volume.ts';
import { externalName } from './external-name.ts';
import { featureGateOff } from './feature-gate-off.ts';
import { fileMode } from './file-mode.ts';
import { finalizerName } from './finalizer-name.ts';
import { flowSchema } from './flow-schema.ts';
import { handlerCount } from './handler-count.ts';
import { hostPort } from './host-port.ts';
import { imageWhitespace } from './image-whitespace.ts';
import { indexedJob } from './indexed-job.ts';
import { ingressBackend } from './ingress-backend.ts';
import { ingressClass } from './ingress-class.ts';
import { ingressHost } from './ingress-host.ts';
import { ingressPath } from './ingress-path.ts';
import { ipAddress } from './ip-address.ts';
import { jobSelector } from './job-selector.ts';
import { labelSyntax } from './label-syntax.ts';
import { limitRange } from './limit-range.ts';
import { nameSyntax } from './name-syntax.ts';
import { namespaceName } from './namespace-name.ts';
import { networkPolicyPeer } from './network-policy-peer.ts';
import { networkPolicyPortRange } from './network-policy-port-range.ts';
import { nodePortOutOfRange } from './node-port-out-of-range.ts';
import { nodePortRepeated } from './node-port-repeated.ts';
import { numberOutOfRange } from './number-out-of-range.ts';
import { objectName } from './object-name.ts';
import { operatingSystem } from './operating-system.ts';
import { operatorDeployment } from './operator-deployment.ts';
import { ownerReference } from './owner-reference.ts';
import { persistentVolume } from './persistent-volume.ts';
import { placementConflict } from './placement-conflict.ts';
import { podAnnotation } from './pod-annotation.ts';
import { podDns } from './pod-dns.ts';
import { podFailurePolicy } from './pod-failure-policy.ts';
import { podResources } from './pod-resources.ts';
import { podSecurityLabel } from './pod-security-label.ts';
import { portSyntax } from './port-syntax.ts';
import { priorityClass } from './priority-class.ts';
import { priorityLevel } from './priority-level.ts';
import { privilegeConflict } from './privilege-conflict.ts';
import { probeSetting } from './probe-setting.ts';
import { progressDeadline } from './progress-deadline.ts';
import { quotaScope } from './quota-scope.ts';
import { repeatedEntry } from './repeated-entry.ts';
import { requestAndLimit } from './request-and-limit.ts';
import { resizePolicy } from './resize-policy.ts';
import { resourceAmount } from './resource-amount.ts';
import { resourceClaim } from './resource-claim.ts';
import { resourceName } from './resource-name.ts';
import { resourceVersionSet } from './resource-version-set.ts';
import { restartPolicy } from './restart-policy.ts';
import { roleBinding } from './role-binding.ts';
import { roleRule } from './role-rule.ts';
import { secretType } from './secret-type.ts';
import { securityProfile } from './security-profile.ts';
import { selectorMismatch } from './selector-mismatch.ts';
import { selectorRequirement } from './selector-requirement.ts';
import { servicePorts } from './service-ports.ts';
import { serviceTraffic } from './service-traffic.ts';
import { serviceTypeField } from './service-type-field.ts';
import { sleepDuration } from './sleep-duration.ts';
import { storageClass } from './storage-class.ts';
import { storageSize } from './storage-size.ts';
import { sysctl } from './sysctl.ts';
import { timeZone } from './time-zone.ts';
import { toleration } from './toleration.ts';
import { tooLarge } from './too-large.ts';
import { tooManyEntries } from './too-many-entries.ts';
import { updateStrategy } from './update-strategy.ts';
import { volumeMount } from './volume-mount.ts';
import { volumeNotFound } from './volume-not-found.ts';
import { volumePath } from './volume-path.ts';
import { volumeSecret } from './volume-secret.ts';
import { volumeSource } from './volume-source.ts';
import { volumeSourceCount } from './volume-source-count.ts';
import { webhookClient } from './webhook-client.ts';
import { webhookIdentity } from './webhook-identity.ts';
import { windowsOptions } from './windows-options.ts';

export const rules: readonly Rule[] = [
  accessModes,
  admissionExpression,
  admissionPolicy,
  admissionRule,
  annotationKey,
  apiService,
  autoscalerMetric,
  autoscalerRange,
  claimDataSource,
  clusterIp,
  containerEnv,
  containerRole,
  cronSchedule,
  dataKey,
  disruptionBudget,
  downwardApi,
  endpointsIncomplete,
  ephemeralVolume,
  externalName,
  featureGateOff,
  fileMode,
  finalizerName,
  flowSchema,
  handlerCount,
  hostPort,
  imageWhitespace,
  indexedJob,
  ingressBackend,
  ingressClass,
  ingressHost,
  ingressPath,
  ipAddress,
  jobSelector,
  labelSyntax,
  limitRange,
  nameSyntax,
  namespaceName,
  networkPolicyPeer,
  networkPolicyPortRange,
  nodePortOutOfRange,
  nodePortRepeated,
  numberOutOfRange,
  objectName,
  operatingSystem,
  operatorDeployment,
  ownerReference,
  persistentVolume,
  placementConflict,
  podAnnotation,
  podDns,
  podFailurePolicy,
  podResources,
  podSecurityLabel,
  portSyntax,
  priorityClass,
  priorityLevel,
  privilegeConflict,
  probeSetting,
  progressDeadline,
  quotaScope,
  repeatedEntry,
  requestAndLimit,
  resizePolicy,
  resourceAmount,
  resourceClaim,
  resourceName,
  resourceVersionSet,
  restartPolicy,
  roleBinding,
  roleRule,
  secretType,
  securityProfile,
  selectorMismatch,
  selectorRequirement,
  servicePorts,
  serviceTraffic,
  serviceTypeField,
  sleepDuration,
  storageClass,
  storageSize,
  sysctl,
  timeZone,
  toleration,
  tooLarge,
  tooManyEntries,
  updateStrategy,
  volumeMount,
  volumeNotFound,
  volumePath,
  volumeSecret,
  volumeSource,
  volumeSourceCount,
  webhookClient,
  webhookIdentity,
  windowsOptions,
  ...crdRules,
];
