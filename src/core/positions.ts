import { lastIndexUpTo } from './collections.ts';
import { memoize } from './memoize.ts';
import type { SourceFile, Span } from './source-file.ts';

/** Both start at 1; columns count UTF-16 code units, as editors do. */
export interface Position {
  line: number;
  column: number;
}

const LINE_BREAK = /\r\n?|\n/g;

const lineStarts = memoize(({ text }: SourceFile): number[] => {
  const starts = [0];
  while (LINE_BREAK.test(text)) starts.push(LINE_BREAK.lastIndex);
  return starts;
});

export function positionOf(file: SourceFile, offset: number): Position {
  const starts = lineStarts(file);
  const index = lastIndexUpTo(starts, offset, Number);
  return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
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
