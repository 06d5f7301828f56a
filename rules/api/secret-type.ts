import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, type Field, type FieldOf, listed, on } from '../../src/rule-api/index.ts';
import { isObject, own, parseJson } from '../../src/rule-api/values.ts';
import { contrast } from './support/examples.ts';

type Secret = FieldOf<'core.Secret'>;

const SERVICE_ACCOUNT = 'kubernetes.io/service-account.name';

/** stringData wins over data. */
function entryOf(secret: Secret, key: string): Field<string> {
  const [plain, encoded] = [secret.get('stringData').entry(key), secret.get('data').entry(key)];
  if (plain.value !== undefined || !secret.value?.data) return plain;
  return encoded.holding(encoded.value && Buffer.from(encoded.value, 'base64').toString());
}

function needKeys(secret: Secret, ...keys: string[]): void {
  const missing = keys.filter((key) => entryOf(secret, key).value === undefined);
  if (missing.length > 0) secret.get('type').refuseValue(`the data has no ${listed(missing, 'or')}`);
}

function needJson(secret: Secret, key: string): void {
  needKeys(secret, key);
  const entry = entryOf(secret, key);
  const content = entry.value === undefined ? null : parseJson(entry.value);
  if (content !== null && !isObject(content))
    entry.refuse('does not hold a JSON object', {
      help: 'Write the JSON as it is under stringData, or encode it once under data.',
    });
}

const BY_TYPE: Readonly<Record<string, (secret: Secret) => void>> = {
  'kubernetes.io/tls': (secret) => needKeys(secret, 'tls.crt', 'tls.key'),
  'kubernetes.io/dockercfg': (secret) => needJson(secret, '.dockercfg'),
  'kubernetes.io/dockerconfigjson': (secret) => needJson(secret, '.dockerconfigjson'),
  'kubernetes.io/ssh-auth': (secret) => entryOf(secret, 'ssh-privatekey').need('this type needs it'),
  'kubernetes.io/basic-auth': (secret) => {
    if (entryOf(secret, 'username').value === undefined && entryOf(secret, 'password').value === undefined)
      needKeys(secret, 'username', 'password');
  },
  'kubernetes.io/service-account-token': (secret) =>
    secret.get('metadata.annotations').entry(SERVICE_ACCOUNT).need('this type needs it'),
};

export const secretType = defineRule(API_SERVER, {
  id: 'api/secret-type',
  summary: 'A Secret lacks what its type calls for.',
  why: 'Each standard type has fixed keys, such as tls.crt and tls.key, and those for registries hold a JSON object.',
  source: validationOf('core'),
  help: 'Add what is missing, or use the type Opaque.',
  examples: () =>
    contrast(
      (key) => manifest('v1', 'Secret', `type: kubernetes.io/tls\nstringData: {tls.crt: "", ${key}: ""}`),
      'key.pem',
      'tls.key',
    ),
  check: [on('core.Secret', (secret) => own(BY_TYPE, secret.value?.type ?? '')?.(secret))],
});
