import type { TextEdit } from '../result.ts';

/** Applies edits that do not overlap. Their offsets count from `base` before the start of `text`. */
export function applyEdits(text: string, edits: readonly TextEdit[], base = 0): string {
  let [result, offset] = ['', 0];
  for (const { start, end, text: inserted } of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(offset, start - base) + inserted;
    offset = end - base;
  }
  return result + text.slice(offset);
}

export const insertion = (offset: number, text: string): TextEdit => ({ start: offset, end: offset, text });
