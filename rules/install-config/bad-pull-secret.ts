import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { authsOf, INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';
import { isObject, KNOWN_RELEASES, parseJson } from '../../src/rule-api/values.ts';

export const badPullSecret = defineRule(INSTALLER, {
  id: 'install-config/bad-pull-secret',
  summary: 'The pull secret is missing, or is not a registry credentials file.',
  why: 'It has to be JSON with an entry under auths for each registry, holding auth or credsStore. The values are not examined.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Paste the whole pull secret between single quotes.',
  releases: KNOWN_RELEASES,
  examples: () =>
    atTopLevel(`pullSecret: '{"auths": ...}'`, `pullSecret: '{"auths": {"example.com": {"auth": "ZGVtbzpkZW1v"}}}'`),
  check: onInstallConfig(({ pullSecret }) => {
    const entries = Object.values(authsOf(pullSecret.text) ?? {});
    if (!pullSecret.isSet) pullSecret.refuse('is missing or empty');
    else if (parseJson(pullSecret.text) === undefined) pullSecret.refuse('is not JSON');
    else if (entries.length === 0) pullSecret.refuse('has no registry under auths');
    else if (!entries.every((entry) => isObject(entry) && ('auth' in entry || 'credsStore' in entry)))
      pullSecret.refuse('has a registry with neither auth nor credsStore');
  }),
});
