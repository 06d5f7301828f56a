// go-yaml, the reader behind kubectl and the installer, takes some text that the yaml package refuses. This respells it
// in the same number of characters, so that every offset holds. Values are taken from the text as it was written.

import type { CST } from 'yaml';
import { library } from '../../core/libraries.ts';

/** To YAML 1.1, these end a line too. */
const UNICODE_BREAKS = /[\x85\u2028\u2029]|\r(?!\n)/g;

/** Each time, the text is read again from its start. */
const MAX_CHARACTERS_REREAD = 50_000_000;

export interface Token {
  type: ReturnType<typeof CST.tokenType> | 'plain' | 'block-text';
  source: string;
  start: number;
  /** How many brackets are open before it. */
  depth: number;
}

export function* tokensOf(text: string): Generator<Token> {
  const {
    Lexer,
    CST: { tokenType },
  } = library('yaml');
  let [start, depth, isScalar, isBlock] = [0, 0, false, false];
  for (const source of new Lexer().lex(text)) {
    const type: Token['type'] = isScalar ? (isBlock ? 'block-text' : 'plain') : tokenType(source);
    if (isScalar || type === 'block-scalar-header') isBlock = !isScalar;
    isScalar = type === 'scalar';
    if (isScalar || type === 'doc-mode') continue;
    yield { type, source, start, depth };
    if (type === 'flow-error-end') depth = 0;
    else start += source.length;
    if (type === 'flow-map-start' || type === 'flow-seq-start') depth++;
    if (type === 'flow-map-end' || type === 'flow-seq-end') depth = Math.max(depth - 1, 0);
  }
}

function quotedEnd(text: string, start: number): number | undefined {
  const quote = text.charAt(start);
  for (let at = start + 1; at < text.length; at++) {
    if (quote === '"' ? text[at] === '\\' : text.startsWith("''", at)) at++;
    else if (text[at] === quote) return at + 1;
  }
  return undefined;
}

const blanked = (text: string): string => text.replace(/\\?\r?\n/g, (found) => ' '.repeat(found.length));

/** The quoted scalar or flow collection at `start`, on one line and without comments. Undefined where it never ends. */
function onOneLine(text: string, start: number): string | undefined {
  let [line, depth, mayQuote] = ['', 0, true];
  for (let at = start; at < text.length; at = start + line.length) {
    const character = text.charAt(at);
    const isComment = character === '#' && (mayQuote || /\s/.test(text.charAt(at - 1)));
    if (mayQuote && '"\''.includes(character)) {
      const end = quotedEnd(text, at);
      if (end === undefined) return undefined;
      line += blanked(text.slice(at, end));
    } else if (isComment) {
      line += ' '.repeat(Math.max(text.indexOf('\n', at) - at, 1));
    } else {
      line += /\s/.test(character) ? ' ' : character;
      depth += Number('[{'.includes(character)) - Number(']}'.includes(character));
      if (/\S/.test(character))
        mayQuote = '[{,'.includes(character) || (character === ':' && (mayQuote || /\s/.test(text.charAt(at + 1))));
    }
    if (depth === 0) return line;
  }
  return undefined;
}

const replacedAt = (text: string, start: number, instead: string): string =>
  text.slice(0, start) + instead + text.slice(start + instead.length);

/** go-yaml lets the lines inside quotes and brackets have any indentation. This mends the first that has too little. */
function withFirstJoined(text: string): string | undefined {
  let opening = 0;
  for (const { type, source, start, depth } of tokensOf(text)) {
    if (depth === 0) opening = start;
    const isCutShort = type?.endsWith('quoted-scalar') && quotedEnd(text, start) !== start + source.length;
    if (type !== 'flow-error-end' && !isCutShort) continue;
    const line = onOneLine(text, opening);
    return line === undefined || text.startsWith(line, opening) ? undefined : replacedAt(text, opening, line);
  }
  return undefined;
}

/** Between brackets, go-yaml takes a dash or a colon for a sign only before white space. */
function withSignsAsText(text: string): string {
  let [result, before]: [string, Token?] = [''];
  for (const token of tokensOf(text)) {
    const { type, start, depth } = token;
    const isSign = type === 'seq-item-ind' || (type === 'map-value-ind' && before?.type === 'plain');
    if (depth > 0 && isSign && /\S/.test(text.charAt(start + 1))) result += `${text.slice(result.length, start)}x`;
    before = token;
  }
  return result + text.slice(result.length);
}

export function respelt(written: string): string {
  // kubectl starts afresh after each separator, so a byte order mark may stand there.
  let text = written.replace(UNICODE_BREAKS, '\n').replace(/^(---.*)(\r?\n)\ufeff/m, '$1 $2');
  for (let read = 0; read < MAX_CHARACTERS_REREAD && /["'[{]/.test(text); read += text.length) {
    const joined = withFirstJoined(text);
    if (joined === undefined) break;
    text = joined;
  }
  return /[-:][,[\]{}]/.test(text) ? withSignsAsText(text) : text;
}
