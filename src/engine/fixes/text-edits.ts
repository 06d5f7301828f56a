import type { FileChange, TextEdit } from '../../core/result.ts';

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

/** As many changes as do not touch each other. The others come up again in the next round. */
export function compatibleChanges(changes: readonly FileChange[]): FileChange[] {
  const extents = changes.map((change) => ({
    change,
    start: Math.min(...change.edits.map(({ start }) => start)),
    end: Math.max(...change.edits.map(({ end }) => end)),
  }));
  let reached = -1;
  return extents
    .sort((a, b) => a.start - b.start)
    .flatMap(({ change, start, end }) => {
      if (start <= reached) return [];
      reached = end;
      return [change];
    });
}
