import { checkEach, defineRule, quote } from '../../src/rule-api/index.ts';
import { mirrorsOf, onConfigOrPatch, patchedWith } from '../../src/rule-api/talos.ts';

export const unusedMirror = defineRule({
  id: 'talos/unused-mirror',
  severity: 'error',
  summary: 'A registry mirror is filed under a name that no image has.',
  why: 'Mirrors are looked up by the exact host of an image, then by *. A scheme, a path or any other wildcard never matches.',
  source: 'siderolabs/talos internal/pkg/containers/image/resolver.go',
  effect: {
    outcome: 'silent',
    consequence: 'the mirror is never used, and images come from the registry itself or not at all.',
  },
  help: 'Name the registry by its host alone, such as docker.io, or use * for all.',
  examples: () =>
    patchedWith(
      (value) => `machine: {registries: {mirrors: {"${value}": {endpoints: ["https://mirror.example.com"]}}}}`,
      'https://docker.io',
      'docker.io',
    ),
  check: onConfigOrPatch((config) => {
    checkEach(mirrorsOf(config), ({ registry, field, part }) => {
      if (registry !== '*' && /[/*\s]/.test(registry))
        field.refuse(
          `${part ? 'is' : `is ${quote(registry)}, which is`} not the host of a registry, so no image matches it`,
          { part },
        );
    });
  }),
});
