// The source line that a report shows. It is the only text of a file that leaves the engine unquoted.
import { lineAround, offsetOfLine } from '../../input/positions.ts';
import { type SourceFile, type Span, type Subject, subjectAt } from '../../input/source-file.ts';
import { documentAt, type YamlDocument } from '../../input/yaml/documents.ts';
import { readEmbedded } from '../../input/yaml/embedded.ts';
import { memoize } from '../../support/memoize.ts';
import { HIDDEN, URL_CREDENTIALS } from '../../support/wording.ts';
import type { Excerpt } from '../result.ts';
import { isSecretName, SECRET_SHAPE, SECRET_WORDS, visitSecrets } from './secret-paths.ts';

/** How much is shown on either side of a range's start. */
const REACH = { before: 80, after: 160 };

/** Not YAML: its subjects name their own secrets. */
const HCL_FILE = /\.(?:tf|tfvars|hcl)$/;

const MENTIONS_SECRETS = new RegExp(`${SECRET_WORDS}|PRIVATE KEY|\\bkey\\b|stringData|data:[^\\s]`, 'i');
const LEADING_KEY = /^[\s-]*(?:[\w./-]{1,60}(?::(?= |$)| +=))?\s*/;
const ASSIGNMENT =
  /([\w.-]{1,60})\\?["']?\s{0,20}[:=]\s{0,20}(?=\S)|(--[\w-]{1,60}) +(?=\S)|\b(?:Bearer|curl\b.{0,200}? (?:-u|--user)) +/g;

const secretSpansOf = memoize((subject: Subject): Span[] => {
  const spans = [...(subject.secretSpans?.() ?? [])];
  visitSecrets(subject.value, (path) => spans.push(subject.locate(path)));
  return spans;
});

/** Where a document's value does not account for all of its text, any of its values may be a secret. */
const isOpaque = memoize(({ fault, repeatedKeys, value, span }: YamlDocument): boolean => {
  const accountedFor = !fault && repeatedKeys.length === 0 && typeof value === 'object';
  return !accountedFor && MENTIONS_SECRETS.test(span.file.text.slice(span.start, span.end));
});

/** Offsets in `text` of what looks secret with no more context than the line itself: scripts, comments, arguments. */
function secretsInLine(text: string, opaque: boolean): [start: number, end: number][] {
  const ranges = [...text.matchAll(URL_CREDENTIALS), ...text.matchAll(SECRET_SHAPE)].map(
    ({ 0: found, index }): [number, number] => [index, index + found.length],
  );
  if (opaque) ranges.push([LEADING_KEY.exec(text)?.[0].length ?? 0, text.length]);
  for (const { 0: found, 1: name, 2: flag, index } of text.matchAll(ASSIGNMENT)) {
    if (isSecretName(name ?? flag ?? 'token')) ranges.push([index + found.length, text.length]);
  }
  return ranges;
}

export function excerptOf(span: Span, subject: Subject, reach = REACH): Excerpt {
  const { file, start } = span;
  const line = lineAround(file, start);
  const [from, to] = [Math.max(line.start, start - reach.before), Math.min(line.end, start + reach.after)];
  const hidden = new Uint8Array(to - from);
  const hide = (first: number, last: number): void => {
    if (last > from && first < to) hidden.fill(1, Math.max(first - from, 0), last - from);
  };

  // A line can reach into the next document only in a stream of JSON objects.
  const offsets = HCL_FILE.test(file.path) ? [] : [from, start, Math.max(to - 1, from)];
  const documents = [...new Set(offsets.map((offset) => documentAt({ ...span, start: offset })))].filter(
    (one) => one !== undefined,
  );
  for (const secret of [subject, ...documents].flatMap(secretSpansOf))
    if (secret.file.path === file.path) hide(secret.start, secret.end);
  const scanFrom = Math.max(line.start, from - 1000);
  for (const [first, last] of secretsInLine(
    file.text.slice(scanFrom, Math.min(line.end, to + 1000)),
    documents.some(isOpaque),
  ))
    hide(scanFrom + first, scanFrom + last);

  const shown = (first: number, last: number): string => {
    let text = '';
    for (let offset = first; offset < last; offset++) {
      if (!hidden[offset - from]) text += file.text.charAt(offset);
      else if (offset === first || !hidden[offset - from - 1]) text += HIDDEN;
    }
    return text;
  };
  const end = Math.min(Math.max(span.end, start), to);
  const [before, marked, after] = [shown(from, start), shown(start, end), shown(end, to)];
  return {
    before: `${from > line.start ? '…' : ''}${marked.startsWith(HIDDEN) ? before.replace(/<hidden>$/, '') : before}`,
    marked,
    after: `${marked.endsWith(HIDDEN) ? after.replace(/^<hidden>/, '') : after}${to < line.end ? '…' : ''}`,
  };
}

/** A whole line of a file, with its secrets hidden. */
export function redactedLine(file: SourceFile, line: number): string {
  const span = lineAround(file, offsetOfLine(file, line));
  const document = documentAt(span);
  const copy = document && readEmbedded(document, ['data', 'install-config'])[0];
  return excerptOf(span, copy ?? subjectAt(span), { before: 0, after: span.end - span.start }).marked;
}
