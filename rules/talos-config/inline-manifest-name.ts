import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { patchedWith } from './examples.ts';
import { repeatsAmong, TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

export const inlineManifestName: Rule = {
  id: 'talos-config/inline-manifest-name',
  severity: 'error',
  summary: 'An inline manifest has no name, or that of another.',
  why: 'A patch appends to the list, so repeating a name adds a second entry instead of replacing the first.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Give each a name of its own. To replace one, delete it first with $patch: delete.',
  examples: patchedWith((value) => `cluster: {inlineManifests: [{name: a}, {name: ${value}}]}`, 'a', 'b'),
  check: validatingMain(({ cluster }, { refuse, demand }) => {
    const names = cluster.at('inlineManifests').items.map((entry) => entry.at('name'));
    for (const name of names) demand(name, (text) => text.trim() !== '', 'a name that is not blank');
    for (const [name, given] of repeatsAmong(names))
      if (name.isSet) refuse(name, `repeats ${quote(name.text)}`, { given });
  }),
};
