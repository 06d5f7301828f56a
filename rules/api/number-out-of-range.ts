import { API_SERVER } from '../../src/rule-api/effects.ts';
import { atLeast, between, NOT_NEGATIVE, optional } from '../../src/rule-api/formats.ts';
import { defineRule, formats, on, onMetadata } from '../../src/rule-api/index.ts';
import { contrast, deployment } from './support/examples.ts';

const LARGEST_INT32 = 2 ** 31 - 1;
const ID = between(0, LARGEST_INT32);
const POSITIVE = atLeast(1);
const BYTE = between(0, 255);
const PERCENT = between(0, 100);
const TOKEN_SECONDS = between(600, 2 ** 32);

/** A kind that counts generations overwrites what is written. */
const GROUPS_WITHOUT_GENERATIONS =
  /^(?:autoscaling|(?:rbac\.authorization|storage|coordination|node|apiregistration)\.k8s\.io)?$/;
const KINDS_WITH_GENERATIONS = ['PodTemplate', 'ReplicationController'];

export const numberOutOfRange = defineRule(API_SERVER, {
  id: 'api/number-out-of-range',
  summary: 'A number lies outside the range of its field.',
  why: 'Counts and durations cannot be negative, and weights, user ids and time limits have bounds that the OpenAPI does not state.',
  source: 'kubernetes/kubernetes pkg/apis/*/validation',
  help: 'Write a number in the range, or leave the field to its default.',
  examples: () => contrast(deployment, 'replicas: -1', 'replicas: 0'),
  check: [
    formats('core.PodSpec', { activeDeadlineSeconds: between(1, LARGEST_INT32) }),
    formats('core.PodSecurityContext', { runAsUser: ID, runAsGroup: ID, fsGroup: ID, supplementalGroups: ID }),
    formats('core.SecurityContext', { runAsUser: ID, runAsGroup: ID }),
    formats('core.Probe', {
      initialDelaySeconds: NOT_NEGATIVE,
      timeoutSeconds: NOT_NEGATIVE,
      periodSeconds: NOT_NEGATIVE,
      successThreshold: NOT_NEGATIVE,
      failureThreshold: NOT_NEGATIVE,
      terminationGracePeriodSeconds: POSITIVE,
    }),
    formats(['core.PreferredSchedulingTerm', 'core.WeightedPodAffinityTerm'], { weight: between(1, 100) }),
    formats('core.TopologySpreadConstraint', { maxSkew: POSITIVE, minDomains: POSITIVE }),
    formats(['core.ServiceAccountTokenProjection', 'storage.TokenRequest'], { expirationSeconds: TOKEN_SECONDS }),
    formats(['core.AWSElasticBlockStoreVolumeSource', 'core.GCEPersistentDiskVolumeSource'], { partition: BYTE }),
    formats(['core.ISCSIVolumeSource', 'core.ISCSIPersistentVolumeSource'], { lun: BYTE }),
    formats(['apps.DeploymentSpec', 'apps.ReplicaSetSpec', 'apps.StatefulSetSpec', 'core.ReplicationControllerSpec'], {
      replicas: NOT_NEGATIVE,
      minReadySeconds: NOT_NEGATIVE,
    }),
    formats('apps.DeploymentSpec', { revisionHistoryLimit: NOT_NEGATIVE }),
    formats('apps.DaemonSetSpec', { minReadySeconds: NOT_NEGATIVE, revisionHistoryLimit: NOT_NEGATIVE }),
    formats('apps.RollingUpdateStatefulSetStrategy', { partition: NOT_NEGATIVE }),
    formats('apps.StatefulSetOrdinals', { start: NOT_NEGATIVE }),
    formats('apps.ControllerRevision', { revision: NOT_NEGATIVE }),
    formats('batch.JobSpec', {
      parallelism: NOT_NEGATIVE,
      completions: NOT_NEGATIVE,
      activeDeadlineSeconds: NOT_NEGATIVE,
      backoffLimit: NOT_NEGATIVE,
      backoffLimitPerIndex: NOT_NEGATIVE,
      maxFailedIndexes: NOT_NEGATIVE,
      ttlSecondsAfterFinished: NOT_NEGATIVE,
    }),
    formats('batch.CronJobSpec', {
      startingDeadlineSeconds: NOT_NEGATIVE,
      successfulJobsHistoryLimit: NOT_NEGATIVE,
      failedJobsHistoryLimit: NOT_NEGATIVE,
    }),
    formats('autoscaling.HorizontalPodAutoscalerSpec', { targetCPUUtilizationPercentage: POSITIVE }),
    formats('autoscaling.MetricTarget', { averageUtilization: POSITIVE }),
    formats('autoscaling.HPAScalingRules', { stabilizationWindowSeconds: between(0, 3600) }),
    formats('autoscaling.HPAScalingPolicy', { value: POSITIVE, periodSeconds: between(1, 1800) }),
    formats(['admissionregistration.MutatingWebhook', 'admissionregistration.ValidatingWebhook'], {
      timeoutSeconds: between(1, 30),
    }),
    formats('apiregistration.APIServiceSpec', {
      groupPriorityMinimum: between(1, 20000),
      versionPriority: between(1, 1000),
    }),
    formats('coordination.LeaseSpec', { leaseDurationSeconds: POSITIVE, leaseTransitions: NOT_NEGATIVE }),
    formats('flowcontrol.FlowSchemaSpec', { matchingPrecedence: optional(between(1, 10000)) }),
    formats('flowcontrol.LimitedPriorityLevelConfiguration', {
      lendablePercent: PERCENT,
      borrowingLimitPercent: NOT_NEGATIVE,
    }),
    on('flowcontrol.LimitedPriorityLevelConfiguration', (level, { version }) => {
      // In v1beta3, zero stands for the default.
      const mayBeZero = level.serverHas('ZeroConcurrencyShares') || version !== 'v1';
      level.get('nominalConcurrencyShares').must(mayBeZero ? NOT_NEGATIVE : POSITIVE);
    }),
    formats('flowcontrol.QueuingConfiguration', {
      queues: optional(between(1, 10_000_000)),
      handSize: NOT_NEGATIVE,
      queueLengthLimit: NOT_NEGATIVE,
    }),
    onMetadata('own', (metadata, { group, kind }) => {
      if (kind === 'Pod' && metadata.serverHas('PodGenerations')) return;
      if (GROUPS_WITHOUT_GENERATIONS.test(group) && !KINDS_WITH_GENERATIONS.includes(kind))
        metadata.get('generation').must(NOT_NEGATIVE);
    }),
  ],
});
