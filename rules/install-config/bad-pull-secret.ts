import { isObject, parseJson } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { authsOf } from '../../src/model/install-config/pull-secret.ts';
import { EVERY_RELEASE, refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const badPullSecret: Rule = refusal({
  id: 'install-config/bad-pull-secret',
  summary: 'The pull secret is missing, or is not a registry credentials file.',
  why: 'It has to be JSON with an entry under auths for each registry, holding auth or credsStore. The values are not examined.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Paste the whole pull secret between single quotes.',
  releases: EVERY_RELEASE,
  examples: atTopLevel(
    `pullSecret: '{"auths": ...}'`,
    `pullSecret: '{"auths": {"example.com": {"auth": "ZGVtbzpkZW1v"}}}'`,
  ),
  check({ pullSecret }, { fault }) {
    const entries = Object.values(authsOf(pullSecret.value) ?? {});
    if (!pullSecret.isSet) fault(pullSecret, 'is missing or empty');
    else if (parseJson(pullSecret.value) === undefined) fault(pullSecret, 'is not JSON');
    else if (entries.length === 0) fault(pullSecret, 'has no registry under auths');
    else if (!entries.every((entry) => isObject(entry) && ('auth' in entry || 'credsStore' in entry)))
      fault(pullSecret, 'has a registry with neither auth nor credsStore');
  },
});
