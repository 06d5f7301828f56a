import { groupBy } from '../../core/collections.ts';
import { memoize } from '../../core/memoize.ts';
import type { ObjectIdentity, Subject } from '../../core/source-file.ts';
import { HIDDEN, quote, withoutCredentials } from '../../core/wording.ts';
import { type Range, redactLine, withHidden } from './free-text.ts';
import { secretsOf } from './subject-secrets.ts';

/** A shorter secret is hidden only where it is quoted, or it would take ordinary words with it. */
const SHORTEST_BARE_SECRET = 8;

/** The two forms that `quote` gives a value in a sentence. */
const QUOTED_VALUE = /"((?:[^"\\]|\\.)*)"|(?<=is )-?\d+(?:\.\d+)?(?:e[+-]\d+)?/g;

/** Indexed, since a Secret with many keys may have a finding for each. */
const spellingsOf = memoize((subject: Subject) => {
  const values = secretsOf(subject).map(({ value }) => value);
  const bare = new Set(values.map(String).filter(({ length }) => length >= SHORTEST_BARE_SECRET));
  return {
    quoted: new Set(values.flatMap((value) => [quote(value), quote(String(value))])),
    bareByStart: groupBy(bare, (secret) => secret.slice(0, SHORTEST_BARE_SECRET)),
  };
});

function bareSecretsIn(text: string, subject: Subject): Range[] {
  const { bareByStart } = spellingsOf(subject);
  const ranges: Range[] = [];
  for (let start = 0; bareByStart.size > 0 && start < text.length; start++)
    for (const secret of bareByStart.get(text.slice(start, start + SHORTEST_BARE_SECRET)) ?? [])
      if (text.startsWith(secret, start)) ranges.push([start, start + secret.length]);
  return ranges;
}

/** Hides the secrets of `subject` in a sentence about it. */
export function redactText(text: string, subject: Subject): string {
  const { quoted } = spellingsOf(subject);
  const rest = text.replace(QUOTED_VALUE, (value: string, inner?: string) => {
    if (quoted.has(value)) return HIDDEN;
    return inner === undefined ? value : `"${redactLine(inner)}"`;
  });
  return withoutCredentials(withHidden(rest, bareSecretsIn(rest, subject)));
}

/** A name may be something that was pasted in the wrong place, such as an address with its password. */
export function redactIdentity(identity: ObjectIdentity): ObjectIdentity {
  const { name, namespace } = identity;
  const shown = (text: string): string => (/[=@]/.test(text) ? redactLine(text) : text);
  return { ...identity, ...(name && { name: shown(name) }), ...(namespace && { namespace: shown(namespace) }) };
}
