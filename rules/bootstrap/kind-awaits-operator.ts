import { NO_NODE_YET, NO_SUCH_KIND } from '../../src/rule-api/effects.ts';
import { object, sourceInstall, subscription, withExtra } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, onCluster, quote } from '../../src/rule-api/index.ts';
import { awaitsApproval, bootstrapsInPlace, installingSubscriptions, usedKinds } from '../../src/rule-api/views.ts';

const ARRIVES = {
  subscription: 'once OLM has installed a subscribed operator',
  workload: 'if one of your workloads registers it',
} as const;

function whyNever(cluster: Cluster, from: keyof typeof ARRIVES): string | undefined {
  if (bootstrapsInPlace(cluster)) return NO_NODE_YET;
  const allWait = installingSubscriptions(cluster).every((each) => awaitsApproval(cluster, each));
  return from === 'subscription' && allWait ? 'every Subscription waits for manual approval' : undefined;
}

const SUBSCRIPTION = subscription('openshift-operators');

export const kindAwaitsOperator = defineRule({
  id: 'bootstrap/kind-awaits-operator',
  severity: 'warning',
  summary: 'A custom resource needs a CRD that only an operator will bring.',
  why: 'Bootstrap does not finish until every manifest is created, so the operator has to install before the installer gives up. On a single node, or with manual approval, it cannot: that is an error.',
  source: 'openshift/cluster-bootstrap pkg/start/start.go; openshift/assisted-service internal/operators/manager.go',
  effect: { ...NO_SUCH_KIND, consequence: 'bootstrap waits for the operator, and times out if it is slow or fails.' },
  help: 'Create the object after the install, or add its CustomResourceDefinition to the manifests.',
  examples: () => ({
    failing: sourceInstall('', {
      'manifests/demo.yaml': SUBSCRIPTION,
      'manifests/widget.yaml': object('example.com/v1', 'Widget', 'name: demo'),
    }),
    passing: withExtra(SUBSCRIPTION),
  }),
  check: onCluster('install', (cluster) => {
    for (const { first, origin } of usedKinds(cluster)) {
      if (origin.from !== 'subscription' && origin.from !== 'workload') continue;
      const never = whyNever(cluster, origin.from);
      const message = `The kind ${quote(first.groupKind)} exists only ${ARRIVES[origin.from]}${never ? `, but ${never}` : ''}.`;
      first.get('kind').report(message, { ...(never && { severity: 'error', effect: NO_SUCH_KIND }) });
    }
  }),
});
