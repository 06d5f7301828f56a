import type { Rule } from '../../src/core/rule.ts';
import { patchedWith } from '../talos-config/examples.ts';
import { eachConfigOrPatch } from '../talos-config/verdicts.ts';

export const mirrorWithoutScheme: Rule = {
  id: 'talos/mirror-without-scheme',
  severity: 'warning',
  summary: 'A mirror endpoint in the main document is not an http or https URL.',
  why: 'Talos checks this only in a RegistryMirrorConfig.',
  source: 'siderolabs/talos internal/pkg/containers/image/resolver.go',
  effect: { outcome: 'silent', consequence: 'pulls through this endpoint fail.' },
  help: 'Start the endpoint with https:// or http://.',
  examples: patchedWith(
    (value) => `machine: {registries: {mirrors: {docker.io: {endpoints: ["${value}"]}}}}`,
    'mirror.example.com',
    'https://mirror.example.com',
  ),
  check: eachConfigOrPatch(({ machine }, { demand }) => {
    for (const mirror of machine.at('registries.mirrors').entries)
      for (const endpoint of mirror.at('endpoints').items)
        demand(endpoint, (url) => /^https?:\/\//i.test(url), 'an http:// or https:// URL');
  }),
};
