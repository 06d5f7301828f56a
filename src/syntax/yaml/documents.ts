import { lastIndexUpTo } from '../../core/collections.ts';
import { type Json, parseJson } from '../../core/json.ts';
import { memoize, once } from '../../core/memoize.ts';
import { type SourceFile, type Span, type Subject, textOf } from '../../core/source-file.ts';
import { YamlFault } from './fault.ts';
import { leadingObjectLength } from './json-stream.ts';
import { keptTree } from './kept-trees.ts';
import {
  MAX_ADJOINING,
  MAX_DOCUMENT_MEBIBYTES,
  MAX_DOCUMENTS,
  MAX_FILE_VALUES,
  refuseLength,
  tooManyAdjoining,
  tooManyDocuments,
  tooManyFileValues,
} from './limits.ts';
import { nodeToMark } from './locate.ts';
import { type Maker, TreeMaker, ValueMaker } from './makers.ts';
import { parseTree } from './parse.ts';
import { readQuickly } from './quick-reader.ts';
import { refuseCharacters, refuseJsonEscapes, refuseLeadingTabs } from './strictness.ts';
import { emptyAt, type YamlNode } from './syntax-tree.ts';
import { type RepeatedKey, valueOfTree } from './values.ts';

export interface SyntaxFault {
  span: Span;
  message: string;
  help: string;
}

/** One document of a YAML or JSON file. Its value is null where it is empty or has a fault. */
export interface YamlDocument extends Subject {
  /** The whole document, with its `---` and the comments before it. */
  span: Span;
  fault?: SyntaxFault;
  repeatedKeys: readonly RepeatedKey[];
  /** Parsed on first use; undefined for a document with a fault. */
  tree(): YamlNode | undefined;
}

const MARKER = /(?:---|\.\.\.)(?<![^\r\n]...)(?![^ \t\r\n])/g;
const CONTENT = /^[ \t]*[^\s#%]/m;

/** Cuts at the markers, so that a fault in one document does not lose the others. */
function splitDocuments(file: SourceFile): Span[] {
  const { text } = file;
  const spans: Span[] = [];
  let start = 0;
  const close = (end: number): void => {
    if (!CONTENT.test(text.slice(start, end))) return;
    while (start < end && spans.length <= MAX_DOCUMENTS) {
      // Left to the parser, each object of a stream would cost as much as all that follow it.
      const length = leadingObjectLength(text.slice(start, end)) || end - start;
      spans.push({ file, start, end: start + length });
      start += length;
    }
  };
  if (text.includes('---') || text.includes('...')) {
    for (const { 0: marker, index } of text.matchAll(MARKER)) {
      if (spans.length > MAX_DOCUMENTS) return spans;
      close(index);
      if (marker === '...') start = index + marker.length;
    }
  }
  close(text.length);
  return spans.length > 0 ? spans : [{ file, start: 0, end: text.length }];
}

const NO_REPEATS: readonly RepeatedKey[] = [];

function documentOf(span: Span, value: Json, parse: (span: Span) => YamlNode, repeatedKeys = NO_REPEATS): YamlDocument {
  return {
    value,
    repeatedKeys,
    span,
    tree: () => keptTree(span, parse),
    locate(path, part = 'value') {
      const { start, end } = nodeToMark(keptTree(span, parse), path, part);
      return { file: span.file, start, end };
    },
  };
}

const parserOf =
  (text: string) =>
  ({ start }: Span): YamlNode =>
    parseTree(text, start);

function faultyDocument(span: Span, error: unknown): YamlDocument {
  if (!(error instanceof YamlFault)) throw error;
  const { offset, message, help } = error;
  const start = Math.max(span.start, Math.min(offset, span.end));
  const place = { file: span.file, start, end: /[^\r\n]/.test(span.file.text.charAt(start)) ? start + 1 : start };
  return {
    value: null,
    span,
    fault: { span: place, message, help },
    repeatedKeys: [],
    tree: () => undefined,
    locate: () => place,
  };
}

/**
 * Reads through the syntax tree. The document may end before `span` does, in a stream of JSON objects.
 * `text` may stand in for what is written there, if it is as long.
 */
export function readExactly(span: Span, text = textOf(span)): YamlDocument {
  const { file, start, end } = span;
  try {
    refuseCharacters(text, start);
    if (file.malformedAt !== undefined && file.malformedAt >= start && file.malformedAt < end) {
      throw new YamlFault(file.malformedAt, 'These bytes are not UTF-8.', 'Save the file as UTF-8.');
    }
    const root = parseTree(text, start);
    refuseLeadingTabs(text, start, root);

    // kubectl and Ignition give a JSON file to a JSON reader.
    if (text.includes('\\') && !(/\.(?:json|ign)$/.test(file.path) && parseJson(text) !== undefined))
      refuseJsonEscapes(text, start, root);
    const followed = root.type === 'map' && root.flow && /^\s*\{/.test(file.text.slice(root.end, end));
    const { value, repeatedKeys } = valueOfTree(root);
    const own = followed ? { file, start, end: root.end } : span;
    keptTree(own, () => root);
    return documentOf(own, value, parserOf(text), repeatedKeys);
  } catch (error) {
    return faultyDocument(span, error);
  }
}

/** For the text of a span once each CRLF in it has become a line feed. */
function offsetsWithoutReturns({ file, start, end }: Span): (at: number) => number {
  const lineStarts = once(() => {
    const [text, starts] = [file.text.slice(start, end), [0]];
    for (let at = text.indexOf('\r\n'); at >= 0; at = text.indexOf('\r\n', at + 2)) starts.push(at + 2 - starts.length);
    return starts;
  });
  return (at) => start + at + lastIndexUpTo(lineStarts(), at, Number);
}

/** Common enough that the yaml package should not be loaded for it. */
const isBlankDocument = (text: string): boolean =>
  text.length < 10_000 && text.split(/\r?\n/).every((line) => /^(?:---(?= |$))? *(?:#[ -~]*)?$/.test(line));

function quickly<Node, AMap extends Node, AList extends Node>(
  span: Span,
  Make: new (offsetOf: (at: number) => number) => Maker<Node, AMap, AList>,
): Node | undefined {
  const written = textOf(span);
  return written.includes('\r\n')
    ? readQuickly(written.replaceAll('\r\n', '\n'), new Make(offsetsWithoutReturns(span)))
    : readQuickly(written, new Make((at) => span.start + at));
}

const quickTree = (span: Span): YamlNode => quickly(span, TreeMaker) ?? parseTree(textOf(span), span.start);

const blankTree = ({ start }: Span): YamlNode => emptyAt(start);

function readDocument(span: Span): YamlDocument {
  const isText = span.file.malformedAt === undefined;
  try {
    refuseLength(textOf(span), span.start, MAX_DOCUMENT_MEBIBYTES);
    const value = isText ? quickly(span, ValueMaker) : undefined;
    if (value !== undefined) return documentOf(span, value, quickTree);
  } catch (error) {
    return faultyDocument(span, error);
  }
  return isText && isBlankDocument(textOf(span)) ? documentOf(span, null, blankTree) : readExactly(span);
}

const ANCHOR = /&[^\s&]/;

function countValues(value: Json | undefined): number {
  if (typeof value !== 'object' || value === null) return 1;
  let count = 1;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) count += countValues(inner);
  return count;
}

/** Every document of a file, the empty ones included. There is always at least one. */
export function readDocuments(file: SourceFile): YamlDocument[] {
  const documents: YamlDocument[] = [];
  const spans = splitDocuments(file);
  // A value takes two characters, unless an alias repeats it.
  const mayBeTooMany = spans.length > 1 && (file.text.length > 2 * MAX_FILE_VALUES || ANCHOR.test(file.text));
  let valuesLeft = MAX_FILE_VALUES;
  if (spans.length > MAX_DOCUMENTS)
    return [faultyDocument({ file, start: 0, end: file.text.length }, tooManyDocuments(0))];
  for (const { start, end } of spans) {
    for (let [from, count] = [start, 0]; from < end || count === 0; count++) {
      const rest = { file, start: from, end };
      const document = count < MAX_ADJOINING ? readDocument(rest) : faultyDocument(rest, tooManyAdjoining(from));
      valuesLeft -= mayBeTooMany ? countValues(document.value) : 0;
      if (valuesLeft < 0)
        return [...documents, faultyDocument({ ...rest, end: file.text.length }, tooManyFileValues(from))];
      documents.push(document);
      from = document.span.end;
    }
  }
  return documents;
}

export const documentsOf = memoize(readDocuments);

/** The document in which a span starts. */
export function documentAt({ file, start }: Span): YamlDocument | undefined {
  const documents = documentsOf(file);
  return documents[lastIndexUpTo(documents, start, ({ span }) => span.start)];
}
