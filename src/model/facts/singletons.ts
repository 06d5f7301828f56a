/** The API server refuses any name but `cluster` for these kinds. */
export const REFUSED_UNLESS_CLUSTER: readonly string[] = [
  ...'APIServer Authentication Console FeatureGate Image Network Node OAuth Project Scheduler'
    .split(' ')
    .map((kind) => `${kind}.config.openshift.io`),
  'KubeControllerManager.operator.openshift.io',
];
