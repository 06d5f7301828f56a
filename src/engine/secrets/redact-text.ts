import { groupBy } from '../../core/collections.ts';
import { formatPath, type Json, valueAt } from '../../core/json.ts';
import type { Place } from '../../core/rule.ts';
import type { ObjectIdentity, Subject } from '../../core/source-file.ts';
import { HIDDEN, quote, withoutCredentials } from '../../core/wording.ts';
import { redactLine, withHidden } from './free-text.ts';
import type { Range } from './public-text.ts';
import { isHarmless } from './secret-paths.ts';
import { withoutStrayKeys } from './stray-keys.ts';
import { keptIfLarge, secretsOf } from './subject-secrets.ts';

/** A shorter secret is hidden only where it is quoted, or it would take ordinary words with it. */
const SHORTEST_BARE_SECRET = 8;

/** The two forms that `quote` gives a value in a sentence. */
const QUOTED_VALUE = /"((?:[^"\\]|\\.)*)"|(?<=is )-?\d+(?:\.\d+)?(?:e[+-]\d+)?/g;

const quotationsOf = (value: Json): string[] => [quote(value), quote(String(value))];

interface Spellings {
  quoted: ReadonlySet<string>;
  bareByStart: ReadonlyMap<string, readonly string[]>;
}

/** Indexed, since a Secret with many keys may have a finding for each. */
function spellingsOf(values: readonly Json[]): Spellings {
  const bare = new Set(values.map(String).filter(({ length }) => length >= SHORTEST_BARE_SECRET));
  return {
    quoted: new Set(values.flatMap(quotationsOf)),
    bareByStart: groupBy(bare, (secret) => secret.slice(0, SHORTEST_BARE_SECRET)),
  };
}

const indexOf = keptIfLarge((subject: Subject) => {
  const { kind = '', apiVersion = '' } = subject.identity ?? {};
  const isType = (value: Json): boolean => [kind, apiVersion, apiVersion.split('/')[0]].includes(String(value));
  const parts = secretsOf(subject);

  return {
    secrets: spellingsOf(parts.flatMap(({ value, isFree }) => (isFree || isType(value) ? [] : [value]))),
    free: new Set(parts.flatMap(({ path, isFree }) => (isFree ? [formatPath(path)] : []))),
  };
});

/** A value that has an anchor or comes by an alias, and so is used in places that a finding does not see. */
function isAnchored({ at, path }: Place): boolean {
  const { file, start } = at.locate(path);
  return file.text.charAt(start) === '*' || /&[\w.-]+ +$/.test(file.text.slice(Math.max(0, start - 80), start));
}

/** Of free text, a sentence can quote only the value that it is about. */
function freeTextAt(place: Place): Json[] {
  const { at, path } = place;
  const value = valueAt(at.value, ...path) ?? null;
  if (typeof value === 'object' || isHarmless(String(value))) return [];
  const isType = ['kind', 'apiVersion'].includes(String(path.at(-1)));
  return indexOf(at).free.has(formatPath(path)) || (!isType && isAnchored(place)) ? [value] : [];
}

function bareSecretsIn(text: string, { bareByStart }: Spellings): Range[] {
  const ranges: Range[] = [];
  for (let start = 0; bareByStart.size > 0 && start < text.length; start++)
    for (const secret of bareByStart.get(text.slice(start, start + SHORTEST_BARE_SECRET)) ?? [])
      if (text.startsWith(secret, start)) ranges.push([start, start + secret.length]);
  return ranges;
}

/** Hides the secrets of a subject, and its free text at this place, in a sentence about that place. */
export function redactText(text: string, place: Place): string {
  const { secrets } = indexOf(place.at);
  const free = new Set(freeTextAt(place).flatMap(quotationsOf));
  const rest = withoutStrayKeys(text, place).replace(QUOTED_VALUE, (value: string, inner?: string) => {
    if (secrets.quoted.has(value) || free.has(value)) return HIDDEN;
    return inner === undefined ? value : `"${redactLine(inner)}"`;
  });
  return withoutCredentials(withHidden(rest, bareSecretsIn(rest, secrets)));
}

/** A name may be something that was pasted in the wrong place, such as an address with its password. */
export function redactIdentity(identity: ObjectIdentity): ObjectIdentity {
  const { name, namespace } = identity;
  const shown = (text: string): string => (/[=@]/.test(text) ? redactLine(text) : text);
  return { ...identity, ...(name && { name: shown(name) }), ...(namespace && { namespace: shown(namespace) }) };
}
