import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { FLUX_KUSTOMIZATION } from '../../src/rule-api/views.ts';
import { shopAndStore } from './support/examples.ts';
import { deadEnd, dependenciesOf, WAITS_FOR_EVER } from './support/references.ts';

export const missingDependency = defineRule({
  id: 'gitops/missing-dependency',
  severity: 'warning',
  summary: 'A Flux Kustomization or HelmRelease depends on one that the cluster does not get.',
  why: 'dependsOn looks only for objects of its own kind, and in its own namespace unless it names another. This is a warning because the object may be created by other means.',
  source: 'fluxcd/kustomize-controller internal/controller/kustomization_controller.go checkDependencies',
  effect: { ...WAITS_FOR_EVER, logLine: 'DependencyNotReady' },
  help: 'Name an object of the same kind, with its namespace. To wait for a HelmRelease, depend on the Kustomization that applies it.',
  examples: () => ({
    failing: shopAndStore('dependsOn: [{name: stor}]'),
    passing: shopAndStore('dependsOn: [{name: store}]'),
  }),
  check: onCluster('gitops', ({ gitOps }, report) => {
    if (!gitOps) return;
    // A lone object, or a few releases, are no whole cluster.
    const isAllHere = gitOps.deliveries.filter(({ by }) => by.groupKind === FLUX_KUSTOMIZATION).length > 1;
    for (const delivery of gitOps.deliveries) {
      for (const reference of dependenciesOf(delivery.by)) {
        const message = deadEnd(reference, delivery, gitOps, isAllHere);
        if (message) report({ at: delivery.by, path: [...reference.path, 'name'], message });
      }
    }
  }),
});
