import { structuredPatch } from 'diff';
import type { FixedFile } from '../engine/fixes/fix.ts';
import { redactedLine } from '../engine/secrets/excerpt.ts';
import { displayPath } from '../engine/stored-file.ts';
import { printable, withoutCommands } from './printable.ts';

function diffOf({ before, after }: FixedFile, cwd: string): string[] {
  const name = printable(displayPath(cwd, after.path));
  const { hunks } = structuredPatch(name, name, before?.text ?? '', after.text, '', '', { context: 3 });
  const lines = [`--- ${before ? `a/${name}` : '/dev/null'}`, `+++ b/${name}`];
  for (const { oldStart, oldLines, newStart, newLines, lines: changed } of hunks) {
    lines.push(`@@ -${oldLines === 0 ? oldStart - 1 : oldStart},${oldLines} +${newStart},${newLines} @@`);
    let [oldLine, newLine] = [oldStart, newStart];
    for (const line of changed) {
      const sign = line.charAt(0);
      if (sign === '\\') {
        lines.push(line);
        continue;
      }
      const text = before && sign !== '+' ? redactedLine(before, oldLine) : redactedLine(after, newLine);
      lines.push(`${sign}${text.replace(/[^\t]+/g, printable)}${line.endsWith('\r') ? '\r' : ''}`);
      if (sign !== '+') oldLine++;
      if (sign !== '-') newLine++;
    }
  }
  return lines;
}

/** A unified diff. It applies as a patch, but for hunks in which a secret had to be hidden. */
export const formatDiff = (files: readonly FixedFile[], cwd: string): string =>
  withoutCommands(
    files
      .flatMap((file) => diffOf(file, cwd))
      .map((line) => `${line}\n`)
      .join(''),
  );
