import { lastIndexUpTo } from '../../core/collections.ts';
import { parseJson } from '../../core/json.ts';
import { memoize, once } from '../../core/memoize.ts';
import type { SourceFile, Span, Subject } from '../../core/source-file.ts';
import { YamlFault } from './fault.ts';
import { leadingObjectLength } from './json-stream.ts';
import {
  MAX_ADJOINING,
  MAX_DOCUMENT_MEBIBYTES,
  MAX_DOCUMENTS,
  refuseLength,
  tooManyAdjoining,
  tooManyDocuments,
} from './limits.ts';
import { nodeToMark } from './locate.ts';
import { TreeMaker, ValueMaker } from './makers.ts';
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

function documentOf(
  span: Span,
  read: Pick<YamlDocument, 'value' | 'repeatedKeys'>,
  tree: () => YamlNode,
): YamlDocument {
  return {
    value: read.value,
    repeatedKeys: read.repeatedKeys,
    span,
    tree,
    locate(path, part = 'value') {
      const { start, end } = nodeToMark(tree(), path, part);
      return { file: span.file, start, end };
    },
  };
}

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

/** Reads through the syntax tree. The document may end before `span` does, in a stream of JSON objects. */
export function readExactly(span: Span): YamlDocument {
  const { file, start, end } = span;
  const text = file.text.slice(start, end);
  try {
    refuseCharacters(text, start);
    if (file.malformedAt !== undefined && file.malformedAt >= start && file.malformedAt < end) {
      throw new YamlFault(file.malformedAt, 'These bytes are not UTF-8.', 'Save the file as UTF-8.');
    }
    const root = parseTree(text, start);
    refuseLeadingTabs(text, start, root);

    // kubectl gives a JSON file to a JSON reader.
    if (text.includes('\\') && !(file.path.endsWith('.json') && parseJson(text) !== undefined))
      refuseJsonEscapes(text, start, root);
    const followed = root.type === 'map' && root.flow && /^\s*\{/.test(file.text.slice(root.end, end));
    return documentOf(followed ? { file, start, end: root.end } : span, valueOfTree(root), () => root);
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
  text.length < 10_000 && text.split('\n').every((line) => /^(?:---(?= |$))? *(?:#[ -~]*)?$/.test(line));

function readDocument(span: Span): YamlDocument {
  const { file, start, end } = span;
  const written = file.text.slice(start, end);
  const text = written.includes('\r') ? written.replaceAll('\r\n', '\n') : written;
  const offsetOf = text === written ? (at: number): number => start + at : offsetsWithoutReturns(span);
  try {
    refuseLength(written, start, MAX_DOCUMENT_MEBIBYTES);
    const value = file.malformedAt === undefined ? readQuickly(text, new ValueMaker(offsetOf)) : undefined;
    if (value !== undefined) {
      const tree = once(() => readQuickly(text, new TreeMaker(offsetOf)) ?? parseTree(written, start));
      return documentOf(span, { value, repeatedKeys: [] }, tree);
    }
  } catch (error) {
    return faultyDocument(span, error);
  }
  if (file.malformedAt === undefined && isBlankDocument(text))
    return documentOf(span, { value: null, repeatedKeys: [] }, () => emptyAt(start));
  return readExactly(span);
}

/** Every document of a file, the empty ones included. There is always at least one. */
export function readDocuments(file: SourceFile): YamlDocument[] {
  const documents: YamlDocument[] = [];
  const spans = splitDocuments(file);
  if (spans.length > MAX_DOCUMENTS)
    return [faultyDocument({ file, start: 0, end: file.text.length }, tooManyDocuments(0))];
  for (const { start, end } of spans) {
    for (let [from, count] = [start, 0]; from < end || count === 0; count++) {
      const rest = { file, start: from, end };
      const document = count < MAX_ADJOINING ? readDocument(rest) : faultyDocument(rest, tooManyAdjoining(from));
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
