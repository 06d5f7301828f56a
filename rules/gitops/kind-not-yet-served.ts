import { defineRule, type Example, onCluster, quote } from '../../src/rule-api/index.ts';
import { stringAt } from '../../src/rule-api/values.ts';
import { APPLICATION, type Delivery, FLUX_KUSTOMIZATION, type Manifest, nameOf } from '../../src/rule-api/views.ts';
import { application, REPOSITORY } from './support/examples.ts';
import { groupsBroughtBy } from './support/operator-groups.ts';
import { hasSyncOption } from './support/sync-options.ts';
import { stepOf } from './support/sync-order.ts';

const SKIP = 'SkipDryRunOnMissingResource=true';

function isTriedFirst(object: Manifest, { by }: Delivery): boolean {
  if (by.groupKind !== APPLICATION) return by.groupKind === FLUX_KUSTOMIZATION;
  return stepOf(object) !== undefined && !hasSyncOption(object, by, SKIP);
}

const groupsDefinedBy = (object: Manifest): readonly (string | undefined)[] =>
  object.kind === 'CustomResourceDefinition' ? [stringAt(object.value, 'spec', 'group')] : [];

const syncing = (annotations: string): Example => ({
  files: {
    '.git/config': `[remote "origin"]\n\turl = ${REPOSITORY}\n`,
    'argo/shop.yaml': application('nmstate', 'openshift-nmstate'),
    'nmstate/all.yaml': `apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: nmstate}
spec: {name: kubernetes-nmstate-operator, source: redhat-operators, sourceNamespace: openshift-marketplace}
---
apiVersion: nmstate.io/v1
kind: NMState
metadata: {name: nmstate, annotations: {${annotations}}}
`,
  },
});

export const kindNotYetServed = defineRule({
  id: 'gitops/kind-not-yet-served',
  severity: 'warning',
  summary: 'An object is delivered together with the operator that defines its kind.',
  why: 'Argo CD and Flux try every object before they apply any, whatever its wave, so the operator is never installed. This is a warning because the cluster may have the operator already.',
  source: 'argoproj/gitops-engine pkg/sync/sync_context.go; fluxcd/pkg ssa/manager_apply.go',
  effect: { outcome: 'stall', consequence: 'on a new cluster the dry run fails, and nothing is applied.' },
  help: `Annotate it with argocd.argoproj.io/sync-options: ${SKIP}, or deliver it apart from its operator.`,
  examples: () => ({ failing: syncing(''), passing: syncing(`argocd.argoproj.io/sync-options: ${SKIP}`) }),
  check: onCluster('gitops', ({ gitOps }, report) => {
    const deliveries = gitOps?.deliveries ?? [];
    const all = deliveries.flatMap(({ objects }) => objects);
    const defined = new Set(all.flatMap(groupsDefinedBy));
    const operators = all.filter((one) => groupsBroughtBy(one).length > 0);
    for (const delivery of deliveries.filter(({ isFinal }) => isFinal)) {
      const { objects, by } = delivery;
      for (const operator of objects.filter((one) => groupsBroughtBy(one).length > 0)) {
        const elsewhere = operators.filter((one) => !objects.includes(one)).flatMap(groupsBroughtBy);
        const groups = groupsBroughtBy(operator).filter((group) => !defined.has(group) && !elsewhere.includes(group));
        const early = objects.find((one) => groups.includes(one.group) && isTriedFirst(one, delivery));
        if (!early) continue;
        report({
          at: early,
          path: ['kind'],
          message: `${nameOf(early)} is tried before the ${operator.kind} ${quote(operator.name)} beside it can define its kind.`,
          help: by.groupKind === APPLICATION ? undefined : 'Move it to a Kustomization that depends on this one.',
          related: [{ at: operator, path: ['kind'], message: 'This installs the operator.' }],
        });
      }
    }
  }),
});
