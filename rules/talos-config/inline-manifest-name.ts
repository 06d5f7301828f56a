import { defineRule, pluck, quote, repeatsAmong } from '../../src/rule-api/index.ts';
import { onMainValidation, patchedWith, TALOS_REFUSES, V1ALPHA1_SOURCE } from '../../src/rule-api/talos.ts';

export const inlineManifestName = defineRule({
  id: 'talos-config/inline-manifest-name',
  severity: 'error',
  summary: 'An inline manifest has no name, or that of another.',
  why: 'A patch appends to the list, so repeating a name adds a second entry instead of replacing the first.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Give each a name of its own. To replace one, delete it first with $patch: delete.',
  examples: () => patchedWith((value) => `cluster: {inlineManifests: [{name: a}, {name: ${value}}]}`, 'a', 'b'),
  check: onMainValidation(({ cluster }) => {
    const names = pluck(cluster.get('inlineManifests').knownItems, 'name');
    for (const name of names) name.expect((text) => text.trim() !== '', 'be a name that is not blank');
    for (const [name, given] of repeatsAmong(names)) name.ifSet?.refuse(`repeats ${quote(name.text)}`, { given });
  }),
});
