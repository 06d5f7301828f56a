// Which parts of a value are secret. When in doubt, a part is: hiding too much costs only some context.
import { isObject, type Json, type JsonObject, type Path } from '../../core/json.ts';
import { memoizeByValue } from '../../core/memoize.ts';
import { closest, slipsBetween } from '../../core/wording.ts';

export const SECRET_WORDS =
  '(?<!by|com)pass(?:word|wd|phrase)?(?:[-_]?hash)?|pwd|psk|secret|token|credentials?|(?:api|access|account|private|secret|preshared|encryption|license)[-_]?key(?:[-_]?(?:id|data))?|key-data|auths?|authorization|dockerconfigjson|user[-_]?data';

const ENDS_IN_SECRET = new RegExp(`(?:${SECRET_WORDS})$`, 'i');

/** The name of a variable or a header may have the word anywhere: DB_PASSWORD_PROD, STRIPE_KEY, X-Auth-Key. */
const SECRET_VARIABLE = /(?:^|_)(?:PASS(?:WORD|WD)?|SECRET|TOKEN)_|_KEY(?:_|$)|-Key$|(?:^|_)(?:password|secret_key)_/;
const REFERS_TO_SECRET = /_(?:name|namespace|file|path|dir|url|ref|ttl)$/i;

const HARMLESS_KEYS: readonly string[] = ['automountServiceAccountToken', 'imagePullSecrets', 'secrets'];

/** Secret whatever they hold, even a map or a list that was written by mistake. */
const SECRET_TREES: readonly string[] = ['password', 'pullSecret', 'stringData', 'literals'];

/** Everything else in a Secret may be its data under a misspelt or misplaced key. */
const PUBLIC_IN_SECRET: readonly string[] = ['apiVersion', 'kind', 'metadata', 'type', 'immutable'];

const SHAPES = [
  // A bootstrap token.
  /\b[a-z0-9]{6}\.(?=[a-z]*\d|[a-z]{16}(?![\w./-]))[a-z0-9]{16}\b/,
  // A JSON web token, or a token of GitHub, GitLab, Slack, OpenShift, Vault or AWS.
  /(?<![\w.~-])(?:eyJ|gh[opsu]_|github_pat_|glpat-|xox[abp]-|sha256~|hvs\.|A[KS]IA)[\w.-]{16,}/,
  // A password's hash.
  /\$(?:2[aby]|[156y]|apr1)\$[\w$./=]{16,}/,
  // A long run of base64 that is neither a digest nor a path.
  /(?<![\w+/.-])(?=[\w+/]{0,40}[A-Z])(?=[\w+/]{0,60}[\d+=])[A-Za-z\d+/]{40,}={0,2}/,
];

const SHORTEST_SHAPE = 19;

/** Secret whatever its key. */
export const SECRET_SHAPE = new RegExp(SHAPES.map(({ source }) => source).join('|'), 'g');

const WHOLLY_SECRET_SHAPE = new RegExp(`^\\s*(?:${SECRET_SHAPE.source})\\s*$`);

/** A string that holds a key, a file or a document with secrets of its own. */
const SECRET_TEXT = new RegExp(
  `PRIVATE KEY-----|^data:|"kind": ?"Secret"|"(?:${SECRET_WORDS})": ?["{]|^\\s*kind: Secret\\b|path: /(?:data|stringData)/`,
  'im',
);

export const isSecretName = (name: string): boolean =>
  ENDS_IN_SECRET.test(name) || (SECRET_VARIABLE.test(name) && !REFERS_TO_SECRET.test(name));

/** The same few keys come up in every document, and weighing one for slips is slow. */
const remembered = (test: (key: string) => boolean): ((key: string) => boolean) => memoizeByValue(test, 10_000);

const isSecretTree = remembered((key) => key === 'auths' || closest(key, SECRET_TREES) !== undefined);
const isLikeSecret = remembered((kind) => slipsBetween(kind, 'Secret') <= 1);
const isLikeValue = remembered((key) => closest(key, ['value', 'valueFrom']) !== undefined);

/** A misspelt key still holds the secret. */
export const isSecretKey = remembered((key) => {
  if (HARMLESS_KEYS.includes(key)) return false;
  const lastWord = /[A-Za-z][a-z]{3,8}$/.exec(key.slice(-10))?.[0] ?? '';
  return isSecretName(key) || ['password', 'secret', 'token'].some((word) => slipsBetween(lastWord, word) <= 1);
});

/** A Secret, though its kind be misspelt or missing, and not a reference to one. */
function isSecretObject(object: JsonObject): boolean {
  const { kind = object.Kind, type } = object;
  if (kind === undefined)
    return 'data' in object && typeof type === 'string' && /^(?:Opaque|kubernetes\.io\/)/.test(type);
  const isReference = 'name' in object && !('data' in object || 'metadata' in object);
  return typeof kind === 'string' && isLikeSecret(kind) && !isReference;
}

const isSecretPointer = (pointer: string): boolean =>
  /^\/(?:data|stringData)\b/.test(pointer) || pointer.split('/').some((step) => step === 'key' || isSecretName(step));

function isSecretField(holder: JsonObject, key: string, value: Json): boolean {
  // Ignition's passwd is a map of users, and a reference only names a Secret.
  const isLookalike = isObject(value) && (key === 'passwd' || key.endsWith('Ref'));
  if (isSecretTree(key) && !isLookalike) return true;
  if (key === 'value' && typeof holder.path === 'string') return isSecretPointer(holder.path);
  const isScalar = typeof value === 'string' || typeof value === 'number';
  if (typeof holder.name === 'string' && (key === 'value' || (isScalar && isLikeValue(key))))
    return typeof value !== 'boolean' && isSecretName(holder.name);
  if (!isScalar) return false;
  // What stands beside a certificate is its key.
  if ('crt' in holder) return key !== 'crt';
  return key === 'key' ? /^[\w+/=]{32,}$/.test(String(value)) : isSecretKey(key);
}

/** That string is read as a document of its own, whose secrets are hidden one by one. */
const isInstallConfigCopy = (path: Path): boolean => path.length === 2 && path[1] === 'install-config';

const isSecretText = (text: string): boolean =>
  ((text.includes(':') || text.includes('-----')) && SECRET_TEXT.test(text)) ||
  (text.length >= SHORTEST_SHAPE && WHOLLY_SECRET_SHAPE.test(text));

const isSecretFlag = (value: Json | undefined): boolean =>
  typeof value === 'string' && value.startsWith('-') && isSecretName(value);

/** Where a value lies: in a Secret but outside its data, inside something secret, or neither. */
type Zone = 'open' | 'beside-secret' | 'secret';

function zoneOf(holder: JsonObject, key: string, zone: Zone, isSecret: boolean): Zone {
  if (zone === 'secret' || (zone === 'beside-secret' && key === 'data')) return 'secret';
  if (isSecret) return closest(key, PUBLIC_IN_SECRET) ? 'beside-secret' : 'secret';
  return isSecretField(holder, key, holder[key] ?? null) ? 'secret' : zone;
}

export interface SecretPart {
  path: Path;
  /** Null for a key that has no value. */
  value: string | number | boolean | null;
}

/** Each scalar that is a secret or lies inside one. */
export function secretParts(root: Json): SecretPart[] {
  const parts: SecretPart[] = [];
  const path: (string | number)[] = [];
  const visitAt = (step: string | number, value: Json, zone: Zone): void => {
    path.push(step);
    visit(value, zone);
    path.pop();
  };
  const visit = (value: Json, zone: Zone): void => {
    if (Array.isArray(value)) {
      value.forEach(
        (item, index) => void visitAt(index, item, index > 0 && isSecretFlag(value[index - 1]) ? 'secret' : zone),
      );
    } else if (isObject(value)) {
      const isSecret = isSecretObject(value);
      for (const key in value) visitAt(key, value[key] ?? null, zoneOf(value, key, zone, isSecret));
    } else if (zone === 'secret' || (typeof value === 'string' && isSecretText(value) && !isInstallConfigCopy(path))) {
      if (value !== '') parts.push({ path: [...path], value });
    }
  };
  visit(root, 'open');
  return parts;
}
