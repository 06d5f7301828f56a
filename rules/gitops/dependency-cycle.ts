import { defineRule, onCluster, quote } from '../../src/rule-api/index.ts';
import type { Manifest } from '../../src/rule-api/views.ts';
import { shopAndStore } from './support/examples.ts';
import { dependenciesOf, type Reference, WAITS_FOR_EVER } from './support/references.ts';

const keyOf = ({ kind, namespace, name }: Manifest | Reference): string => `${kind} ${namespace} ${name}`;

export const dependencyCycle = defineRule({
  id: 'gitops/dependency-cycle',
  severity: 'error',
  summary: 'Flux Kustomizations or HelmReleases depend on each other in a circle.',
  why: 'Each waits until those that it depends on are ready, so none of them is ever the first.',
  source: 'fluxcd/kustomize-controller internal/controller/kustomization_controller.go checkDependencies',
  effect: { ...WAITS_FOR_EVER, logLine: 'DependencyNotReady' },
  help: 'Remove one of the dependencies in the circle.',
  examples: () => ({
    failing: shopAndStore('dependsOn: [{name: store}]', 'dependsOn: [{name: shop}]'),
    passing: shopAndStore('dependsOn: [{name: store}]'),
  }),
  check: onCluster('gitops', ({ gitOps }, report) => {
    const objects = new Map(gitOps?.deliveries.filter(({ isFinal }) => isFinal).map(({ by }) => [keyOf(by), by]));
    const done = new Set<Manifest>();
    function visit(by: Manifest, above: readonly Manifest[]): void {
      const trail = [...above, by];
      for (const reference of done.has(by) ? [] : dependenciesOf(by)) {
        const next = objects.get(keyOf(reference));
        if (next && trail.includes(next)) {
          const names = [by, ...trail.slice(trail.indexOf(next))].map(({ name }) => quote(name));
          report({
            at: by,
            path: [...reference.path, 'name'],
            message: `This dependency closes a circle: ${names.join(' waits for ')}.`,
          });
        } else if (next) visit(next, trail);
      }
      done.add(by);
    }
    for (const by of objects.values()) visit(by, []);
  }),
});
