import { defineRule } from '../../src/rule-api/index.ts';
import { onConfigOrPatch, patchedWith } from '../../src/rule-api/talos.ts';

export const mirrorWithoutScheme = defineRule({
  id: 'talos/mirror-without-scheme',
  severity: 'warning',
  summary: 'A mirror endpoint in the main document is not an http or https URL.',
  why: 'Talos checks this only in a RegistryMirrorConfig.',
  source: 'siderolabs/talos internal/pkg/containers/image/resolver.go',
  effect: { outcome: 'silent', consequence: 'pulls through this endpoint fail.' },
  help: 'Start the endpoint with https:// or http://.',
  examples: () =>
    patchedWith(
      (value) => `machine: {registries: {mirrors: {docker.io: {endpoints: ["${value}"]}}}}`,
      'mirror.example.com',
      'https://mirror.example.com',
    ),
  check: onConfigOrPatch(({ machine }) => {
    for (const mirror of machine.get('registries.mirrors').entries)
      for (const endpoint of mirror.get('endpoints').knownItems)
        endpoint.expect((url) => /^https?:\/\//i.test(url), 'be an http:// or https:// URL');
  }),
});
