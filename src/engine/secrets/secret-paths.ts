// Which parts of a value are secret. When in doubt, a part is: hiding too much costs only some context.
import { isObject, type Json, type JsonObject, type Path } from '../../input/json.ts';
import { closest } from '../../support/wording.ts';

export const SECRET_WORDS =
  'pass(?:word|wd|phrase)?(?:[-_]?hash)?|secret|token|credentials?|(?:api|access|private|secret|preshared|encryption|license)[-_]?key(?:[-_]?(?:id|data))?|auths?|authorization|dockerconfigjson|user[-_]?data';

const SECRET_NAME = new RegExp(`(?:${SECRET_WORDS})$`, 'i');

/** Secret whatever they hold, even a map or a list that was written by mistake. */
const SECRET_TREE = /^(?:pullSecret|auths|password|literals)$/i;

const HARMLESS_NAMES: readonly string[] = ['automountServiceAccountToken'];

/** Everything else in a Secret may be its data under a misspelt or misplaced key. */
const PUBLIC_IN_SECRET: readonly string[] = ['apiVersion', 'kind', 'metadata', 'type', 'immutable'];

/** Whatever its key: a bootstrap token, or a long run of base64 that is neither a digest nor a path. */
export const SECRET_SHAPE =
  /\b[a-z0-9]{6}\.(?=[a-z]*\d|[a-z]{16}(?![\w./-]))[a-z0-9]{16}\b|(?<![\w+/.-])(?=[\w+/]{0,40}[A-Z])(?=[\w+/]{0,60}[\d+=])[A-Za-z\d+/]{40,}={0,2}/g;

const SECRET_TEXT = new RegExp(
  `PRIVATE KEY-----|^data:|"kind": ?"Secret"|"(?:${SECRET_WORDS})": ?["{]|^\\s*kind: Secret\\b`,
  'im',
);

export const isSecretName = (name: string): boolean => SECRET_NAME.test(name) && !HARMLESS_NAMES.includes(name);

function isSecretField(holder: JsonObject, key: string, value: Json): boolean {
  if (String(holder.kind).toLowerCase() === 'secret' && 'metadata' in holder) return !PUBLIC_IN_SECRET.includes(key);
  // A misspelt key still holds the secret.
  if (SECRET_TREE.test(key) || closest(key, ['password', 'pullSecret', 'stringData'])) return true;
  if (key === 'value' && typeof holder.path === 'string')
    return (
      /^\/(?:data|stringData)\b/.test(holder.path) ||
      holder.path.split('/').some((step) => step === 'key' || isSecretName(step))
    );
  if (key === 'value')
    return typeof holder.name === 'string' && (isSecretName(holder.name) || /_KEY$/.test(holder.name));
  if (typeof value === 'object') return false;
  return key === 'key' ? 'crt' in holder || /^[\w+/=]{32,}$/.test(String(value)) : isSecretName(key);
}

/** Calls `found` for each scalar that is a secret or lies inside one. */
export function visitSecrets(
  value: Json,
  found: (path: Path, secret: Json) => void,
  path: Path = [],
  inside = false,
): void {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      const flag = value[index - 1];
      visitSecrets(
        item,
        found,
        [...path, index],
        inside || (typeof flag === 'string' && flag.startsWith('-') && isSecretName(flag)),
      );
    }
  } else if (isObject(value)) {
    for (const [key, item] of Object.entries(value))
      visitSecrets(item, found, [...path, key], inside || isSecretField(value, key, item));
  } else if (
    value !== null &&
    value !== '' &&
    (inside ||
      (typeof value === 'string' && (SECRET_TEXT.test(value) || isSecretShape(value)) && !isInstallConfigCopy(path)))
  ) {
    found(path, value);
  }
}

const isSecretShape = (text: string): boolean => text.match(SECRET_SHAPE)?.[0] === text.trim();

/** That string is read as a document of its own, whose secrets are hidden one by one. */
const isInstallConfigCopy = (path: Path): boolean => path.length === 2 && path[1] === 'install-config';
