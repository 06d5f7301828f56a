import { allOf, notMatching, PATH_SEGMENT } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, pluck, relatedTo, unique } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { config, contrast } from './support/examples.ts';
import { needOneOf, needText, onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';
import { PROVIDERS } from './support/providers.ts';

const NAME = allOf(PATH_SEGMENT, notMatching(/:/, 'not hold ":"'));

function checkProvider(provider: Field): void {
  const [type, mapping] = [provider.get('type'), provider.get('mappingMethod')];
  needText(provider.get('name'), NAME);
  mapping.mustBeOneOf(['add', 'claim', 'lookup']);
  needOneOf(type, Object.keys(PROVIDERS));
  const chosen = own(PROVIDERS, type.text);
  if (!chosen) return;
  const block = provider.get(chosen.key);
  if (block.exists) chosen.check(block, mapping);
  else block.need(`the type is ${type.text}`);
  for (const { key } of Object.values(PROVIDERS))
    if (key !== chosen.key) provider.get(key).forbid(`with the type ${type.text}`);
}

/** A client that is redirected elsewhere can answer no other provider's challenge. */
function checkChallenges(providers: readonly Field[]): void {
  const redirects = (provider: Field): boolean =>
    provider.get('type').text === 'RequestHeader' && provider.get('requestHeader.challengeURL').isSet;
  const first = providers.find(redirects);
  const rival = providers.find(
    (one) => one !== first && (redirects(one) || own(PROVIDERS, one.get('type').text)?.challenges),
  );
  if (rival)
    first
      ?.get('requestHeader.challengeURL')
      .forbid('beside another provider that challenges clients', relatedTo(rival.get('type'), 'The other one.'));
}

export const identityProvider = defineRule(ADMISSION, {
  id: 'openshift/identity-provider',
  summary: 'An identity provider of the OAuth config is incomplete or contradicts itself.',
  why: 'Each provider needs a name of its own, a type, and the one block of that type with what the login needs.',
  source: pluginOf('oauth'),
  help: 'Correct the provider. Letter case counts in its type.',
  examples: () =>
    contrast(
      (type) =>
        config('OAuth', `identityProviders: [{name: local, type: ${type}, htpasswd: {fileData: {name: users}}}]`),
      'htpasswd',
      'HTPasswd',
    ),
  check: onObject('OAuth.config.openshift.io', (object) => {
    const providers = object.get('spec.identityProviders').items;
    for (const provider of providers) checkProvider(provider);
    unique(pluck(providers, 'name'));
    checkChallenges(providers);
  }),
});
