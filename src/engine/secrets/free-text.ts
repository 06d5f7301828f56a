// What looks secret with no more context than its own line: scripts, arguments, addresses and comments.
import { matchesOf } from '../../core/collections.ts';
import { credentialsIn, HIDDEN } from '../../core/wording.ts';
import { type Range, withoutPublic } from './public-text.ts';
import { isHarmless, isSecretName, SECRET_SHAPE } from './secret-paths.ts';

const ASSIGNMENT = /(?<![\w.-])(?:([\w.-]{1,200})\\?["']?\s{0,20}[:=]\s{0,20}|(--[\w-]{1,60}) +)(?=\S)/g;
const SWITCH = /^["']?(?:true|false|yes|no)["']?(?:$|[,}]| #)/i;

const LEADS = [
  /\bBearer +|\bBasic +(?=\S{16})/,
  /\bcurl\b.{0,200}? (?:-u|--user) +|\b(?:mysql|sshpass|login)\b.{0,200}? -p */,
  // XML, Redis and SQL.
  /<\w{0,30}(?:[Pp]assword|[Ss]ecret|[Tt]oken)>|\brequirepass +|\b(?:PASSWORD|IDENTIFIED BY) +(?=['"])/,
];
const BEFORE_CREDENTIALS = new RegExp(LEADS.map(({ source }) => source).join('|'));

/** A proxy's address that is too broken to be known as a URL: all before its last `@`, else a port that is none. */
const PROXY_CREDENTIALS =
  /(?<!no_?)proxy["']?(?:: +|=)["']?(?:\w+:\/+)?(?:(?![{[\s])(.{1,300})@|[^\s:/{["']{1,200}:(?![$/{]|\d{1,5}\b)([^\s"']+))/dgi;

/** A webhook's path is its password, and a signed URL has one in its query. That of a repository or an image is a name. */
const URL_PATH =
  /\b(?!file:|oci:|docker:|ldaps?:)[a-z][a-z\d+]{1,30}:\/\/[^\s/?#"']{1,500}[/?#](?![\w./-]{1,200}\.git(?![^\s"',\]}]))((?:\$\{\w+\}|[^\s"',\]}]|,(?! ))+)/dgi;

/** On these hosts, an owner and a name make the address of a repository. */
const REPOSITORY = /^[^:]+:\/\/(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)\/[\w.-]+\/[\w.-]+\/?$/;

/** An alias may take the value to any place, a secret one too. */
const ANCHORED = /(?<=(?:^|[:[,-]) *&[\w.-]+ +)(?:"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?|[^\s[{|>#](?:(?!, |[\]}]| #).)*)/g;

/** The name of an image, whose tag follows its colon. */
const isImageName = (text: string, { 0: found, index }: RegExpExecArray): boolean =>
  found.endsWith(':') && text.charAt(index - 1) === '/';

export function secretsInLine(text: string): readonly Range[] {
  const anchored = text.includes('&') ? matchesOf(ANCHORED, text).filter(([value]) => !isHarmless(value)) : [];
  const ranges = [...credentialsIn(text), ...matchesOf(SECRET_SHAPE, text), ...anchored].map(
    ({ 0: found, index }): Range => [index, index + found.length],
  );
  const urls = matchesOf(URL_PATH, text).filter(([url]) => !REPOSITORY.test(url));
  for (const { indices } of [...matchesOf(PROXY_CREDENTIALS, text), ...urls])
    ranges.push(indices?.[1] ?? indices?.[2] ?? [0, 0]);
  // Nothing says where such a value ends, so the rest of the line goes with it.
  const assigned = matchesOf(ASSIGNMENT, text)
    .filter((match) => !isImageName(text, match))
    .find(
      ({ 0: found, 1: name, 2: flag, index }) =>
        isSecretName(name ?? flag ?? '') && !SWITCH.test(text.slice(index + found.length)),
    );
  for (const lead of [assigned, BEFORE_CREDENTIALS.exec(text)])
    if (lead) ranges.push([lead.index + lead[0].length, text.length]);
  return withoutPublic(text, ranges);
}

/** The text from `from` to `to`, with one mark for each run of ranges that touch. */
export function withHidden(text: string, ranges: readonly Range[], from = 0, to = text.length): string {
  let [shown, reached] = ['', from];
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    if (Math.max(start, reached) >= Math.min(end, to)) continue;
    if (start > reached || shown === '') shown += text.slice(reached, Math.max(start, reached)) + HIDDEN;
    reached = end;
  }
  return shown + text.slice(reached, Math.max(to, reached));
}

export const redactLine = (text: string): string => withHidden(text, secretsInLine(text));
