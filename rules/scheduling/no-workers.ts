import { manifest, sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, type Fix, onCluster, type Problem } from '../../src/rule-api/index.ts';
import {
  mastersSchedulable,
  type Provisioning,
  provisioningOf,
  resourcesOf,
  workerCounts,
  workerTotal,
} from '../../src/rule-api/views.ts';

const FAULT = 'The cluster has no workers and its masters keep the taint node-role.kubernetes.io/master:NoSchedule';

const BY_PROVISIONING: Readonly<Record<Provisioning, Pick<Problem, 'severity' | 'message' | 'help'>>> = {
  installer: { severity: 'error', message: `${FAULT}, so no node can run the router.` },
  unknown: { severity: 'warning', message: `${FAULT}, so no node can run the router unless you add workers by hand.` },
  user: {
    severity: 'note',
    message: `${FAULT}. That is the procedure for user-provisioned machines: the router runs once your workers join.`,
    help: 'Boot the workers and approve their certificate requests while the install runs.',
  },
};

const noWorkersWith = (schedulable: boolean): Example =>
  sourceInstall('compute: [{name: worker, replicas: 0}]', {
    'manifests/cluster-scheduler-02-config.yml': manifest(
      'config.openshift.io/v1',
      'Scheduler',
      `spec: {mastersSchedulable: ${schedulable}}`,
      'cluster',
    ),
  });

export const noWorkers = defineRule({
  id: 'scheduling/no-workers',
  severity: 'error',
  summary: 'There are no workers, and the masters are tainted.',
  why: 'The router and monitoring need an untainted node. This is an error where the installer provisions the machines, a note where you do, and a warning where the files cannot tell.',
  source:
    'openshift/installer pkg/asset/manifests/scheduler.go; openshift/cluster-ingress-operator pkg/operator/controller/ingress/deployment.go',
  effect: {
    outcome: 'late',
    consequence: 'bootstrap completes, then ingress, authentication, console and monitoring never become available.',
    logLine: 'node(s) had untolerated taint',
  },
  help: 'Set mastersSchedulable: true in the Scheduler manifest, or ask for at least two workers.',
  examples: () => ({ failing: noWorkersWith(false), passing: noWorkersWith(true) }),
  check: onCluster('install', (cluster, report) => {
    const schedulable = mastersSchedulable(cluster);
    if (schedulable?.value !== false || workerTotal(cluster) !== 0) return;
    const provisioning = provisioningOf(cluster);
    const mayScaleUp =
      provisioning === 'installer' && resourcesOf(cluster, 'MachineAutoscaler.autoscaling.openshift.io').length > 0;
    const related = workerCounts(cluster)?.map(({ at, path }) => ({
      at,
      path,
      message: 'No workers are asked for here.',
    }));
    const { at, path } = schedulable;
    const fix: Fix | undefined =
      at === cluster.installConfig
        ? undefined
        : { title: 'Make the masters schedulable', certain: false, edit: { op: 'set', path, value: true } };
    report({ at, path, related, fix, ...BY_PROVISIONING[mayScaleUp ? 'unknown' : provisioning] });
  }),
});
