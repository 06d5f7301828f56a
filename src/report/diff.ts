import { type StructuredPatchHunk, structuredPatch } from 'diff';
import { displayPath } from '../core/paths.ts';
import type { SourceFile } from '../core/source-file.ts';
import type { FixedFile } from '../engine/fixes/fix.ts';
import { redactedLine } from '../engine/secrets/excerpt.ts';
import { printable, withoutCommands } from './printable.ts';

export interface FileDiff {
  name: string;
  /** A unified diff. */
  text: string;
  /** False where a line is not shown as it is written, or the file is in UTF-16. */
  applies: boolean;
}

/** Less context may leave out a line that would have to be hidden. `git apply` needs one line. */
const CONTEXTS = [3, 2, 1] as const;

function shownLine(file: SourceFile, line: number): string {
  const mark = line === 1 && file.encoding === 'utf-8-bom' ? '\ufeff' : '';
  return mark + redactedLine(file, line).replace(/[^\t]+/g, printable);
}

function shownLines({ oldStart, newStart, lines }: StructuredPatchHunk, { before, after }: FixedFile): string[] {
  let [oldLine, newLine] = [oldStart, newStart];
  return lines.map((line) => {
    const sign = line.charAt(0);
    if (sign === '\\') return line;
    const text = before && sign !== '+' ? shownLine(before, oldLine) : shownLine(after, newLine);
    if (sign !== '+') oldLine++;
    if (sign !== '-') newLine++;
    return withoutCommands(`${sign}${text}${line.endsWith('\r') ? '\r' : ''}`);
  });
}

const headerOf = ({ oldStart, oldLines, newStart, newLines }: StructuredPatchHunk): string =>
  `@@ -${oldLines === 0 ? oldStart - 1 : oldStart},${oldLines} +${newStart},${newLines} @@`;

const textOf = (file: SourceFile | undefined): string =>
  file?.encoding === 'utf-8-bom' ? `\ufeff${file.text}` : (file?.text ?? '');

function diffWith(context: number, file: FixedFile, name: string): FileDiff {
  const { before, after } = file;
  const hunks = structuredPatch(name, name, textOf(before), textOf(after), '', '', { context }).hunks.map((hunk) => ({
    hunk,
    shown: shownLines(hunk, file),
  }));
  // A tab tells `patch` where a name with a space in it ends.
  const label = `${withoutCommands(name)}${name.includes(' ') ? '\t' : ''}`;
  const lines = [
    `--- ${before ? `a/${label}` : '/dev/null'}`,
    `+++ b/${label}`,
    ...hunks.flatMap(({ hunk, shown }) => [headerOf(hunk), ...shown]),
  ];
  const isAsWritten = hunks.every(({ hunk, shown }) => shown.every((line, index) => line === hunk.lines[index]));
  return { name, text: `${lines.join('\n')}\n`, applies: isAsWritten && after.encoding.startsWith('utf-8') };
}

export function diffOf(file: FixedFile, cwd: string): FileDiff {
  const name = printable(displayPath(cwd, file.after.path));
  for (const context of CONTEXTS) {
    const diff = diffWith(context, file, name);
    if (diff.applies) return diff;
  }
  return diffWith(CONTEXTS[0], file, name);
}
