import { memoize } from '../support/memoize.ts';
import type { SourceFile, Span } from './source-file.ts';

/** Both start at 1; columns count UTF-16 code units, as editors do. */
export interface Position {
  line: number;
  column: number;
}

const lineStarts = memoize(({ text }: SourceFile): number[] => {
  const starts = [0];
  for (const lineBreak of text.matchAll(/\r\n?|\n/g)) starts.push(lineBreak.index + lineBreak[0].length);
  return starts;
});

export function positionOf(file: SourceFile, offset: number): Position {
  const starts = lineStarts(file);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
}

/** The line that holds an offset, without its line break. */
export function lineAround(file: SourceFile, offset: number): Span {
  const { line, column } = positionOf(file, offset);
  const start = offset - column + 1;
  let end = lineStarts(file)[line] ?? file.text.length;
  while (end > start && '\r\n'.includes(file.text.charAt(end - 1))) end--;
  return { file, start, end };
}

export const offsetOfLine = (file: SourceFile, line: number): number => lineStarts(file)[line - 1] ?? file.text.length;
