// The source line that a report shows. It is the only text of a file that leaves the engine unquoted.

import { memoize } from '../../core/memoize.ts';
import { lineAround, offsetOfLine } from '../../core/positions.ts';
import type { Excerpt } from '../../core/result.ts';
import { type SourceFile, type Span, type Subject, subjectAt } from '../../core/source-file.ts';
import { HIDDEN } from '../../core/wording.ts';
import { documentAt, type YamlDocument } from '../../syntax/yaml/documents.ts';
import { readEmbedded } from '../../syntax/yaml/embedded.ts';
import { type Range, secretsInLine, withHidden } from './free-text.ts';
import { secretsOf } from './subject-secrets.ts';
import { commentAt, unreadSecretAt } from './unread-text.ts';

/** How much is shown on either side of a range's start. */
const REACH = { before: 80, after: 160 };

/** How much more of a long line is searched, for a secret that starts or ends out of sight. */
const MARGIN = 1000;

/** Not YAML: its subjects name their own secrets. */
const HCL_FILE = /\.(?:tf|tfvars|hcl)$/;

const secretSpansOf = memoize((subject: Subject): Span[] => [
  ...(subject.secretSpans?.() ?? []),
  ...secretsOf(subject).map((secret) => secret.span()),
]);

/** A line can reach into the next document only in a stream of JSON objects. */
function documentsAt({ file, start, end }: Span, middle: number): YamlDocument[] {
  const offsets = HCL_FILE.test(file.path) ? [] : [start, middle, Math.max(end - 1, start)];
  return [...new Set(offsets.flatMap((offset) => documentAt({ file, start: offset, end }) ?? []))];
}

/** Offsets in the file of all that must be hidden on a line. */
function secretRanges(line: Span, subject: Subject, documents: readonly YamlDocument[]): Range[] {
  const { file, start, end } = line;
  const values = [...new Set([subject, ...documents])]
    .flatMap((one) => secretSpansOf(one).filter((span) => span.end > start && span.start < end))
    .flatMap((span): Range[] => (span.file.path === file.path ? [[span.start, span.end]] : []));
  const tails = [
    ...documents.map((document) => unreadSecretAt(line, document)),
    values.length > 0 ? commentAt(line) : undefined,
  ];
  return [
    ...values,
    ...secretsInLine(file.text.slice(start, end)).map(([first, last]): Range => [start + first, start + last]),
    ...tails.flatMap((tail): Range[] => (tail === undefined ? [] : [[tail, end]])),
  ];
}

export function excerptOf(span: Span, subject: Subject, reach = REACH): Excerpt {
  const { file, start } = span;
  const line = lineAround(file, start);
  const [from, to] = [Math.max(line.start, start - reach.before), Math.min(line.end, start + reach.after)];
  const searched = { file, start: Math.max(line.start, from - MARGIN), end: Math.min(line.end, to + MARGIN) };
  const secrets = secretRanges(searched, subject, documentsAt({ file, start: from, end: to }, start));
  const shown = (first: number, last: number): string => withHidden(file.text, secrets, first, last);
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
