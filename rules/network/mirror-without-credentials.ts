import { atTopLevel } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, quote } from '../../src/rule-api/index.ts';
import { authsOf, onAnyInstallConfig, privateMirrors, registryOf } from '../../src/rule-api/install-config.ts';

const mirroredTo = (registry: string): string =>
  `imageDigestSources: [{source: quay.io/a/b, mirrors: [${registry}/b]}]`;

export const mirrorWithoutCredentials = defineRule({
  id: 'network/mirror-without-credentials',
  severity: 'warning',
  summary: 'The pull secret has no entry for a private mirror.',
  why: 'Entries are matched by host and port. The installer warns of this only from 4.22.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: "Add the mirror's host, with its port, under auths in the pull secret. If it allows anonymous pulls, suppress this rule.",
  effect: {
    outcome: 'stall',
    consequence: 'the bootstrap node cannot pull the release.',
    logLine: 'authentication required',
  },
  examples: () => atTopLevel(mirroredTo('mirror.example.com'), mirroredTo('example.com')),
  check: onAnyInstallConfig((config) => {
    const registries = new Set(Object.keys(authsOf(config.pullSecret.text) ?? {}).map(registryOf));
    if (registries.size === 0) return;
    checkEach(privateMirrors(config), (mirror) => {
      if (!registries.has(registryOf(mirror.text)))
        mirror.refuse(`is on ${quote(registryOf(mirror.text))}, for which the pull secret has no entry`);
    });
  }),
});
