import { defineRule, type Format, pluck, quote } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { CompileError, parse } from '../../src/rule-api/views.ts';
import { config, contrast } from './support/examples.ts';
import { mustName, mustText, onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

const WEBHOOK_TYPES = ['', 'None', 'IntegratedOAuth'];

const CEL: Format<string> = (value) => {
  try {
    parse(value);
    return undefined;
  } catch (error) {
    return error instanceof CompileError ? 'be a CEL expression' : undefined;
  }
};

export const authentication = defineRule(ADMISSION, {
  id: 'openshift/authentication',
  summary: 'The Authentication config has settings that do not go together.',
  why: 'A token webhook cannot stand beside OIDC, references have to be valid names, and claim mappings have to compile.',
  source: pluginOf('authentication'),
  help: 'Correct or remove the field.',
  examples: () =>
    contrast(
      (type) => config('Authentication', `type: ${type}, webhookTokenAuthenticator: {kubeConfig: {name: hook}}`),
      'OIDC',
      'None',
    ),
  check: onObject('Authentication.config.openshift.io', (object, { release }) => {
    const spec = object.get('spec');
    const [type, webhook] = [spec.get('type'), spec.get('webhookTokenAuthenticator')];
    if (!WEBHOOK_TYPES.includes(type.text)) webhook.forbid(`with the type ${quote(type.text)}`, { given: type });
    for (const reference of [webhook.get('kubeConfig'), spec.get('oauthMetadata')]) mustName(reference);
    if (!isIn(release, { from: '4.20' })) return;
    for (const mappings of pluck(spec.get('oidcProviders').items, 'claimMappings'))
      for (const expression of [
        mappings.get('uid.expression'),
        ...pluck(mappings.get('extra').items, 'valueExpression'),
      ])
        mustText(expression, CEL);
  }),
});
