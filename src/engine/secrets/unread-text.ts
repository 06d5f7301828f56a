// Secrets in the text that a document's value does not account for: comments, and all of a document that is broken.

import { memoize } from '../../core/memoize.ts';
import { type Span, textOf } from '../../core/source-file.ts';
import type { YamlDocument } from '../../syntax/yaml/documents.ts';
import { FREE_TEXT_KEY, isHarmless, isSecretKey, SECRET_WORDS } from './secret-paths.ts';

const MENTIONS_SECRETS = new RegExp(`${SECRET_WORDS}|key\\b|\\bcrt\\b|stringData|literals|data:[^\\s]`, 'i');
const ALL_SECRET = /\bkind["']?\s*:\s*["']?Secrets?\b|stringData|\btype: Opaque|PRIVATE KEY/i;
const LEADING_KEY = /^[\s#-]*(?:([\w./-]{1,100})(?::(?= |$)| +=))?\s*/;

/** Only the lines around them say whether these hold a secret. */
const VAGUE_KEYS: readonly string[] = ['value', 'default', 'key'];

/** Any other word before a colon may be the start of a secret that has slipped onto a line of its own. */
const isKnownKey = (key: string): boolean =>
  isSecretKey(key) ||
  /^(?:apiVersion|kind|metadata|name(?:space)?|labels|annotations|type|data|stringData|user(?:name)?|\w*\.(?:crt|key|pem|json|ya?ml))$/.test(
    key,
  );

/** How far above a line the keys that it lies under are looked for. */
const LOOK_BACK = 4000;

const isAllSecret = memoize((document: YamlDocument): boolean => ALL_SECRET.test(textOf(document.span)));
const mentionsSecrets = memoize((document: YamlDocument): boolean => MENTIONS_SECRETS.test(textOf(document.span)));

const isBroken = ({ fault, repeatedKeys, value }: YamlDocument): boolean =>
  fault !== undefined || repeatedKeys.length > 0 || typeof value !== 'object';

/** The keys of the lines above that are indented less. */
function keysAbove({ file, start }: Span, line: string): string[] {
  const indentOf = (text: string): number => text.search(/[^\s#]/);
  let indent = indentOf(line);
  return file.text
    .slice(Math.max(0, start - LOOK_BACK), start)
    .split(/[\r\n]+/)
    .toReversed()
    .flatMap((above) => {
      const key = LEADING_KEY.exec(above)?.[1];
      if (key === undefined || indentOf(above) >= indent) return [];
      indent = indentOf(above);
      return [key];
    });
}

const holdsFreeText = (key: string): boolean => key === 'value' || key === 'data' || FREE_TEXT_KEY.test(key);

function isFreeText(span: Span, key: string | undefined, value: string): boolean {
  if (key === 'name' && !/[=:]/.test(value)) return false;
  const line = textOf(span);
  // A list's dash may stand right under its key.
  const above = keysAbove(span, key === undefined ? ` ${line}` : line);
  return !isHarmless(value.trim()) && [...(line.match(/\w+(?="?:)/g) ?? []), ...above].some(holdsFreeText);
}

/** Where the value on a line starts, if it may be a secret and the line is a comment or lies in a broken document. */
export function unreadSecretAt(span: Span, document: YamlDocument): number | undefined {
  const line = textOf(span);
  const isComment = /^\s*#(?!\s*preflint-)/.test(line);
  if (!isComment && !isBroken(document)) return undefined;
  const { 0: lead = '', 1: key } = LEADING_KEY.exec(line) ?? [];
  const start = span.start + lead.length;
  if (isAllSecret(document)) return key === undefined || isKnownKey(key) ? start : span.start + lead.indexOf(key);
  if (!isComment && isFreeText(span, key, line.slice(lead.length))) return start;
  if (!mentionsSecrets(document)) return undefined;
  // A comment without a key is prose. Any other such line may be a part of the value above it.
  if (key === undefined) return isComment ? undefined : start;
  const context = [...(/[{[]/.test(line) ? [line] : []), ...keysAbove(span, line)];
  const isSecret = VAGUE_KEYS.includes(key) || isSecretKey(key) || context.some((text) => MENTIONS_SECRETS.test(text));
  return isSecret ? start : undefined;
}

/** Where a comment at the end of a line starts to speak. Beside a secret it may be the old one, or the rest of it. */
export function commentAt({ file, start, end }: Span): number | undefined {
  const comment = /\s#+\s*(?!\s|preflint-)/.exec(file.text.slice(start, end));
  return comment ? start + comment.index + comment[0].length : undefined;
}
