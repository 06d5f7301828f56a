import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { privateMirrors, registryOf } from '../../src/model/install-config/mirrors.ts';
import { authsOf } from '../../src/model/install-config/pull-secret.ts';
import { prediction } from '../install-config/config-rule.ts';
import { atTopLevel } from '../install-config/examples.ts';

const mirroredTo = (registry: string): string =>
  `imageDigestSources: [{source: quay.io/a/b, mirrors: [${registry}/b]}]`;

export const mirrorWithoutCredentials: Rule = prediction({
  id: 'network/mirror-without-credentials',
  summary: 'The pull secret has no entry for a private mirror.',
  why: 'Entries are matched by host and port. The installer warns of this only from 4.22.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: "Add the mirror's host, with its port, under auths in the pull secret. If it allows anonymous pulls, suppress this rule.",
  effect: {
    outcome: 'stall',
    consequence: 'the bootstrap node cannot pull the release.',
    logLine: 'authentication required',
  },
  examples: atTopLevel(mirroredTo('mirror.example.com'), mirroredTo('example.com')),
  check(config, { fault }) {
    const registries = new Set(Object.keys(authsOf(config.pullSecret.value) ?? {}).map(registryOf));
    if (registries.size === 0) return;
    for (const mirror of privateMirrors(config))
      if (!registries.has(registryOf(mirror.value)))
        fault(mirror, `is on ${quote(registryOf(mirror.value))}, for which the pull secret has no entry`);
  },
});
