import type { Subject } from '../../input/source-file.ts';
import { memoize } from '../../support/memoize.ts';
import { HIDDEN, quote, URL_CREDENTIALS } from '../../support/wording.ts';
import { visitSecrets } from './secret-paths.ts';

/** A shorter secret is hidden only where it is quoted, or it would take ordinary words with it. */
const SHORTEST_BARE_SECRET = 8;

const secretsOf = memoize(({ value }: Subject): (string | RegExp)[] => {
  const spellings = new Set<string>();
  const numbers: RegExp[] = [];
  visitSecrets(value, (_, secret) => {
    if (typeof secret === 'number')
      numbers.push(new RegExp(`(?<=is )${String(secret).replace(/[.+]/g, '\\$&')}\\b`, 'g'));
    spellings.add(quote(String(secret)));
    if (String(secret).length >= SHORTEST_BARE_SECRET) spellings.add(String(secret));
  });
  return [...[...spellings].sort((a, b) => b.length - a.length), ...numbers];
});

/** Hides the secrets of `subject` in a sentence about it. */
export function redactText(text: string, subject: Subject): string {
  return secretsOf(subject)
    .reduce<string>((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
    .replace(URL_CREDENTIALS, HIDDEN);
}
