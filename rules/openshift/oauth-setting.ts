import { MINUTE, NOT_NEGATIVE, parseGoDuration } from '../../src/rule-api/formats.ts';
import { defineRule, type Format } from '../../src/rule-api/index.ts';
import { config, contrast } from './support/examples.ts';
import { at, mustName, mustNumber, mustText, onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

const TIMEOUT: Format<string> = (value) =>
  (parseGoDuration(value) ?? 0n) < 5n * MINUTE ? 'be a duration of at least 5m' : undefined;

export const oauthSetting = defineRule(ADMISSION, {
  id: 'openshift/oauth-setting',
  summary: "The OAuth config has a token lifetime or a template's name that is refused.",
  why: 'Tokens may time out after five idle minutes at the earliest.',
  source: pluginOf('oauth'),
  help: 'Correct the value.',
  examples: () =>
    contrast((time) => config('OAuth', `tokenConfig: {accessTokenInactivityTimeout: ${time}}`), '60s', '10m'),
  check: onObject('OAuth.config.openshift.io', (object) => {
    mustText(object.get('spec.tokenConfig.accessTokenInactivityTimeout'), TIMEOUT);
    mustNumber(object.get('spec.tokenConfig.accessTokenMaxAgeSeconds'), NOT_NEGATIVE);
    for (const template of at(object.get('spec.templates'), 'login', 'providerSelection', 'error')) mustName(template);
  }),
});
