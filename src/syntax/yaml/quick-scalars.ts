// The text of quoted and block scalars, for the quick reader.
import type { ScalarStyle } from './syntax-tree.ts';

/** Made once, since a stack trace for each document that needs the yaml package would cost more than the attempt. */
export const NotPlain = new Error('The quick reader does not take this text.');

export function giveUp(): never {
  throw NotPlain;
}

const ESCAPES = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', '"': '"', '\\': '\\', ' ': ' ' }));

// A run of spaces is matched even where it stays, so that it is scanned once.
const SINGLE_QUOTED = /''| *\n[ \n]*| {2,}/g;
const DOUBLE_QUOTED = /\\(?:\n *(?![ \n])|u(?![dD])[\da-fA-F]{4}|.)| *\n[ \n]*| {2,}/gs;

function meaningOf(written: string): string {
  if (written === "''") return "'";
  if (!written.startsWith('\\')) return written.includes('\n') ? foldedBreaks(countOf('\n', written)) : written;
  if (written.length === 6 && written[1] === 'u') return String.fromCharCode(Number.parseInt(written.slice(2), 16));
  return ESCAPES.get(written.slice(1)) ?? (written.startsWith('\\\n ') ? '' : giveUp());
}

/** `inner` is what stands between the quotes. */
export function quotedText(inner: string, style: ScalarStyle): string {
  const isDouble = style === 'double-quoted';
  if (!inner.includes(isDouble ? '\\' : "'") && !inner.includes('\n')) return inner;
  return inner.replace(isDouble ? DOUBLE_QUOTED : SINGLE_QUOTED, meaningOf);
}

/** Joins a text as it grows. With `+=`, V8 would keep every piece, and millions of short lines fill the heap. */
export class GrowingText {
  private joined = '';
  private pieces: string[] = [];

  add(gap: string, line: string): void {
    if (this.pieces.push(gap, line) < 4096) return;
    this.joined += this.pieces.join('');
    this.pieces = [];
  }

  get whole(): string {
    return this.joined + this.pieces.join('');
  }
}

/** What the line breaks between two lines become where those are folded. */
export const foldedBreaks = (count: number): string => (count > 1 ? '\n'.repeat(count - 1) : ' ');

export function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

interface Block {
  text: string;
  /** After its last visible character. */
  end: number;
  /** The start of the first line that is not a part of it. */
  next: number;
}

/** A block scalar whose first line starts at `from`, in a collection at column `outer`. */
export function blockText(source: string, from: number, outer: number, folded: boolean, chomping: string): Block {
  let indent = 0;
  while (source.charCodeAt(from + indent) === 32) indent++;
  if (indent <= outer || !/[^\t\n]/.test(source.charAt(from + indent))) giveUp();

  const text = new GrowingText();
  let [breaks, next, end, wasFoldable] = [0, from, from, false];
  while (next < source.length) {
    let at = next;
    while (at - next < indent && source.charCodeAt(at) === 32) at++;
    const lineEnd = source.indexOf('\n', at);
    if (lineEnd > at) {
      if (at - next < indent) break;
      const isFoldable = folded && source.charCodeAt(at) > 32;
      text.add(isFoldable && wasFoldable ? foldedBreaks(breaks) : '\n'.repeat(breaks), source.slice(at, lineEnd));
      breaks = 0;
      end = lineEnd;
      wasFoldable = isFoldable;
    }
    breaks++;
    next = lineEnd + 1;
  }
  while (source.charCodeAt(end - 1) <= 32) end--;
  if (chomping !== '-') text.add('\n'.repeat(chomping === '+' ? breaks : 1), '');
  return { text: text.whole, end, next };
}
