import { subscription, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { awaitsApproval, installingSubscriptions, isInstall, nameOf } from '../../src/rule-api/views.ts';

const approved = (how: string): Example =>
  withExtra(subscription('openshift-operators', `source: redhat-operators, installPlanApproval: ${how}`));

export const manualApproval = defineRule({
  id: 'olm/manual-approval',
  severity: 'warning',
  summary: 'A Subscription in an install waits for manual approval.',
  why: 'Manual holds back the first install plan too, not only upgrades, and nothing in an install approves it.',
  source: 'operator-framework/operator-lifecycle-manager pkg/controller/operators/catalog/operator.go',
  effect: {
    outcome: 'silent',
    consequence: 'the operator is not installed until somebody approves its install plan.',
    logLine: 'RequiresApproval',
  },
  help: 'Use Automatic for the install and change it afterwards, or add a Job that approves the plan.',
  examples: () => ({ failing: approved('Manual'), passing: approved('Automatic') }),
  check: onCluster('*.operators.coreos.com', (cluster) => {
    if (!isInstall(cluster)) return;
    for (const at of installingSubscriptions(cluster).filter((each) => awaitsApproval(cluster, each))) {
      const message = `${nameOf(at)} waits for an approval that nothing in the install gives.`;
      at.get('spec.installPlanApproval').report(message);
    }
  }),
});
