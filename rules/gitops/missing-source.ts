import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { stringAt, valueAt } from '../../src/rule-api/values.ts';
import { FLUX_KUSTOMIZATION, type Manifest } from '../../src/rule-api/views.ts';
import { fluxKustomization, REPOSITORY, SETTINGS } from './support/examples.ts';
import { deadEnd, isOfFlux, type Reference, referenceAt, WAITS_FOR_EVER } from './support/references.ts';

const PLACES = [
  ['spec', 'sourceRef'],
  ['spec', 'chartRef'],
  ['spec', 'chart', 'spec', 'sourceRef'],
];

const sourcesOf = (by: Manifest): Reference[] =>
  (isOfFlux(by) ? PLACES : []).flatMap((path) =>
    referenceAt(by, path, valueAt(by.value, ...path), stringAt(by.value, ...path, 'kind')),
  );

const readingFrom = (source: string): Example => ({
  files: {
    'cluster/fleet.yaml': `apiVersion: source.toolkit.fluxcd.io/v1\nkind: GitRepository\nmetadata: {name: fleet, namespace: flux-system}\nspec: {interval: 1m, url: "${REPOSITORY}"}\n`,
    'cluster/shop.yaml': fluxKustomization('shop', '', source),
    'shop/settings.yaml': SETTINGS,
  },
});

export const missingSource = defineRule({
  id: 'gitops/missing-source',
  severity: 'warning',
  summary: 'A Flux Kustomization or HelmRelease names a source that the cluster does not get.',
  why: "A source is sought by kind and name, in the object's own namespace unless the reference names another. The source that a cluster starts from is taken to exist.",
  source: 'fluxcd/kustomize-controller internal/controller/kustomization_controller.go getSource',
  effect: { ...WAITS_FOR_EVER, logLine: 'ArtifactFailed' },
  help: 'Correct the kind, name or namespace, or add the source to what the cluster gets.',
  examples: () => ({ failing: readingFrom('flet'), passing: readingFrom('fleet') }),
  check: onCluster('gitops', ({ gitOps }, report) => {
    if (!gitOps) return;
    const starts = gitOps.deliveries.filter(({ isFirst, by }) => isFirst && by.groupKind === FLUX_KUSTOMIZATION);
    const given = new Set(starts.flatMap(({ by }) => sourcesOf(by).map(({ name }) => name)));
    for (const delivery of gitOps.deliveries) {
      for (const reference of sourcesOf(delivery.by)) {
        // Bootstrap creates the first, and an ArtifactGenerator the second.
        if (reference.name === 'flux-system' || reference.kind === 'ExternalArtifact') continue;
        const message = deadEnd(reference, delivery, gitOps, !delivery.isFirst && !given.has(reference.name));
        if (message) report({ at: delivery.by, path: [...reference.path, 'name'], message });
      }
    }
  }),
});
