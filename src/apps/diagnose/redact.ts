// A log's messages quote what was refused, which may be anything. So a value is shown only where it is surely a name.

import { HIDDEN, withoutCredentials } from '../../core/wording.ts';
import { isSecretName } from '../../engine/secrets/secret-paths.ts';

const LONGEST_TEXT = 400;

/** From any of these on, a message is a dump: of an object, a decoder's context, a key or a file. */
const DUMP =
  /\{(?!node[\w.-]{0,20}\.kubernetes\.io\/)|map\[|\.\.\.\||-----BEGIN|\bdata:|(?<=is missing in )|\b(?:Bearer|Basic) /;
const ASSIGNMENT = /([\w.-]{1,60})\\?["']?\s{0,5}[:=]\s{0,5}(?=\S)|(--[\w-]{1,60}) +(?=\S)/g;
const QUOTED = /"(?:[^"\\]|\\.)*"?|`[^`]*`?|(?<!\w)'[^']*'?/g;

const NAME = /^["'][\w./:-]{1,253}["']$/;
const BEFORE_NAME =
  /(?:^|\b(?:kind|version|namespaces?|[Ss]ecrets?|configmaps?|endpoints|Pod|webhook|asset|for|unmarshal|invalid|field|Object|stat|The|parsing)|^[A-Z][\w.]{1,200}|supported values:(?: "[^"]{0,60}",){0,20}) ?$/;

/** Keys, tokens and hashes: long, and not made of words. */
const TOKEN = /[\w+/=~-]{20,}/g;
const isRandom = (word: string): boolean =>
  /[0-9a-f]{32}/.test(word) || (/[A-Z]/.test(word) && /\d/.test(word)) || /[=+]$/.test(word);

function secretStartsAt(text: string): number {
  const assigned = [...text.matchAll(ASSIGNMENT)].find(([, name, flag]) => isSecretName(name ?? flag ?? ''));
  const starts = [DUMP.exec(text)?.index, assigned && assigned.index + assigned[0].length];
  return Math.min(text.length, ...starts.filter((start) => start !== undefined));
}

/** The first line of a message, cut short, with all that may be a secret hidden. */
export function redactLogText(message: string): string {
  const [line = ''] = message.split('\n', 1);
  const end = secretStartsAt(line);
  const text = withoutCredentials(`${line.slice(0, end)}${end < line.length ? HIDDEN : ''}`)
    .replace(/(?<=\w)\?[^\s"]+/g, `?${HIDDEN}`)
    .replace(QUOTED, (quoted: string, at: number, whole: string) =>
      NAME.test(quoted) && BEFORE_NAME.test(whole.slice(Math.max(0, at - LONGEST_TEXT), at)) ? quoted : HIDDEN,
    )
    .replace(TOKEN, (word) => (isRandom(word) ? HIDDEN : word));
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
