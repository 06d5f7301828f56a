// Finds comments such as "# preflint-ignore service/node-port-clash: only one of the two is ever applied".

import { memoize } from '../core/memoize.ts';
import { lineAround, positionOf } from '../core/positions.ts';
import type { SourceFile, Span } from '../core/source-file.ts';

export const SUPPRESSION_WORD = 'preflint-ignore';

export interface SuppressionComment {
  span: Span;
  rules: string[];
  hasReason: boolean;
  /** The lines that it covers, both ends included. */
  from: number;
  to: number;
}

/** Opens a comment of YAML, Terraform or a Go template. */
const OPENER = String.raw`(?:#{1,9}|//|(?:\{\{-? ?)?/\*)`;
const RULE_IDS = String.raw`(?:\w[\w-]*/[\w*-]+[ \t,]*)*`;
const COMMENT = new RegExp(
  String.raw`(?<=^|\s)${OPENER}[ \t]*${SUPPRESSION_WORD}(-file)?\b:?[ \t]*(${RULE_IDS})(.*)`,
  'gm',
);
const CODE = new RegExp(String.raw`^\s*(?!${OPENER})\S`);

const isCode = (line: string): boolean => CODE.test(line);
const isMarker = (line: string): boolean => /^---(?:\s|$)/.test(line);
const isInQuotes = (before: string): boolean =>
  /(?:^|[\s[{,])["']/.test(before.replace(/"(?:\\.|[^"\\])*"|(?<!\w)'[^']*'/g, ''));

/** The index of the last line that belongs to the one at `first`: its whole document, if that starts there. */
function lastLineOf(lines: readonly string[], first: number, wholeDocument: boolean): number {
  const opening = lines[first] ?? '';
  const depth = opening.search(/\S/);
  // YAML lets a list stand level with its key.
  const belongs = (line: string): boolean =>
    line.search(/\S/) > depth || (line.startsWith('- ', depth) && !opening.startsWith('- ', depth));
  let last = first;
  for (let next = first + 1; next < lines.length; next++) {
    const line = lines[next] ?? '';
    if (isMarker(line) || (isCode(line) && !wholeDocument && !belongs(line))) break;
    if (isCode(line)) last = next;
  }
  return last;
}

function coveredLines(
  lines: readonly string[],
  index: number,
  isTrailing: boolean,
  isYaml: boolean,
): Pick<SuppressionComment, 'from' | 'to'> {
  let first = index;
  while (first < lines.length && (!isCode(lines[first] ?? '') || isMarker(lines[first] ?? ''))) first++;
  let above = first - 1;
  while (above >= 0 && !isCode(lines[above] ?? '')) above--;
  const opensDocument = isYaml && !isTrailing && (above < 0 || isMarker(lines[above] ?? ''));
  return { from: index + 1, to: lastLineOf(lines, first, opensDocument) + 1 };
}

export const hasSuppressions = memoize(({ text }: SourceFile): boolean => text.includes(SUPPRESSION_WORD));

export function suppressionComments(file: SourceFile): SuppressionComment[] {
  const lines = file.text.split(/\r\n?|\n/);
  const isYaml = !/\.tf(?:vars)?$/.test(file.path);
  return [...file.text.matchAll(COMMENT)].flatMap(
    ({ 0: comment, 1: wholeFile, 2: ids = '', 3: reason = '', index }) => {
      const before = file.text.slice(lineAround(file, index).start, index);
      if (isInQuotes(before) || !isCode(`${before}x`)) return [];
      const rules = ids.split(/[\s,]+/).filter(Boolean);
      const covered = wholeFile
        ? { from: 1, to: lines.length }
        : coveredLines(lines, positionOf(file, index).line - 1, before.trim() !== '', isYaml);
      const span = { file, start: index, end: index + comment.length };
      return [{ span, rules, hasReason: /[\p{L}\p{N}]/u.test(reason), ...covered }];
    },
  );
}
