// The source line that a report shows. It is the only text of a file that leaves the engine unquoted.

import { groupBy, lastIndexUpTo } from '../../core/collections.ts';
import { isObject } from '../../core/json.ts';
import { lineAround, offsetOfLine } from '../../core/positions.ts';
import type { Excerpt } from '../../core/result.ts';
import { type SourceFile, type Span, type Subject, subjectAt } from '../../core/source-file.ts';
import { HIDDEN } from '../../core/wording.ts';
import { documentAt, type YamlDocument } from '../../syntax/yaml/documents.ts';
import { readEmbedded } from '../../syntax/yaml/embedded.ts';
import { secretsInLine, withHidden } from './free-text.ts';
import { type Range, withoutPublic } from './public-text.ts';
import { keptIfLarge, secretsOf } from './subject-secrets.ts';
import { commentAt, unreadSecretAt } from './unread-text.ts';

/** How much is shown on either side of a range's start. */
const REACH = { before: 80, after: 160 };

/** How much more of a long line is searched, for a secret that starts or ends out of sight. */
const MARGIN = 1000;

/** Not YAML: its subjects name their own secrets. */
const HCL_FILE = /\.(?:tf|tfvars|hcl)$/;

/** Any other file, such as one of variables, is free text but for the name at the start of each line. */
const KNOWN_FILE = /\.(?:ya?ml|json|tf|tfvars|hcl|tpl|bu|butane|fcc|rcc|ign)\b[^/\\]*$|(?:Kustomization|<stdin>)$/i;
const VARIABLE_NAME = /^\s*(?:export +)?[A-Za-z_][\w.-]{0,80}=(?=[^=])|^/;

interface SecretSpan extends Span {
  isFree?: boolean;
}

/** By file, in order. Sorted, since a List or a Secret may have a finding for each. */
const secretSpansOf = keptIfLarge((subject: Subject): Map<string, SecretSpan[]> => {
  const spans = secretsOf(subject).map(({ path, part, isFree }) => ({ ...subject.locate(path, part), isFree }));
  const all = [...(subject.secretSpans?.() ?? []), ...spans].sort((a, b) => a.start - b.start || a.end - b.end);
  return new Map([...groupBy(all, ({ file }) => file.path)].map(([path, some]) => [path, outermost(some)]));
});

/** Without those inside an earlier one, so that the ends are in order too. */
function outermost(sorted: readonly SecretSpan[]): SecretSpan[] {
  const kept: SecretSpan[] = [];
  for (const span of sorted) {
    const last = kept.at(-1);
    if (!last || span.end > last.end) kept.push(span);
    else if (!span.isFree) last.isFree = false;
  }
  return kept;
}

function secretSpansOn({ file, start, end }: Span, subject: Subject): SecretSpan[] {
  const spans = secretSpansOf(subject).get(file.path) ?? [];
  const [first, last] = [
    lastIndexUpTo(spans, start, (span) => span.end),
    lastIndexUpTo(spans, end, (span) => span.start),
  ];
  return spans.slice(first, last + 1).filter((span) => span.end > start && span.start < end);
}

/** Text that is read as a document of its own has its secrets hidden one by one. */
function holdsDocument(text: Span, subject: Subject): boolean {
  const { start, end } = subject.locate([]);
  return isObject(subject.value) && text.start <= start && end <= text.end && text.end - text.start > end - start;
}

/** A line can reach into the next document only in a stream of JSON objects. */
function documentsAt({ file, start, end }: Span, middle: number): YamlDocument[] {
  const offsets = HCL_FILE.test(file.path) ? [] : [start, middle, Math.max(end - 1, start)];
  return [...new Set(offsets.flatMap((offset) => documentAt({ file, start: offset, end }) ?? []))];
}

/** Offsets in the file of all that must be hidden on a line. */
function secretRanges(line: Span, subject: Subject, documents: readonly YamlDocument[]): Range[] {
  const { file, start, end } = line;
  const inFile = ([first, last]: Range): Range => [start + first, start + last];
  const text = file.text.slice(start, end);
  if (!KNOWN_FILE.test(file.path) && !documents.some(({ value }) => isObject(value)))
    return [[start + (VARIABLE_NAME.exec(text)?.[0].length ?? 0), end], ...secretsInLine(text).map(inFile)];
  const spans = [...new Set([subject, ...documents])]
    .flatMap((one) => secretSpansOn(line, one))
    .filter((span) => !(span.isFree && holdsDocument(span, subject)));
  const tails = [
    ...documents.map((document) => unreadSecretAt(line, document)),
    spans.length > 0 ? commentAt(line) : undefined,
  ];
  const rangesOf = (isFree: boolean): Range[] =>
    spans.flatMap((span): Range[] => (Boolean(span.isFree) === isFree ? [[span.start, span.end]] : []));
  const guessed = [...rangesOf(true), ...tails.flatMap((tail): Range[] => (tail === undefined ? [] : [[tail, end]]))];
  return [...rangesOf(false), ...withoutPublic(text, guessed, start), ...secretsInLine(text).map(inFile)];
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
