import type { CheckResult, Finding, Location } from '../core/result.ts';
import { type Colours, coloursFor } from './colour.ts';
import { printable, withoutCommands } from './printable.ts';
import { fixLines, scopeLines, totalsLine } from './summary.ts';
import { adviceLines, placeOf } from './wording.ts';

const TINTS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;

/** Terminal cells: East Asian characters and emoji take two, combining marks none. */
const cellsOf = (text: string): number =>
  [
    ...text
      .replace(/\p{M}/gu, '')
      .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu, '  '),
  ].length;

/** Unicode classes are slow to compile, and most lines have no need of them. */
const widthOf = (text: string): number => (/[^ -~]/.test(text) ? cellsOf(text) : text.length);

function frame({ line, excerpt }: Location, colours: Colours, tint: (text: string) => string): string[] {
  if (!excerpt) return [];
  const [before = '', marked = '', after = ''] = [excerpt.before, excerpt.marked, excerpt.after].map(printable);
  if (!`${before}${marked}${after}`.trim()) return [];
  const gutter = (label: string): string => colours.dim(`  ${label.padStart(String(line).length)} |`);
  return [
    `${gutter(String(line))} ${before}${marked}${after}`,
    `${gutter('')} ${' '.repeat(widthOf(before))}${tint('^'.repeat(Math.max(widthOf(marked), 1)))}`,
  ];
}

function formatFinding(finding: Finding, colours: Colours): string {
  const { severity, rule, message, related } = finding;
  const tint = colours[TINTS[severity]];
  const source = frame(finding, colours, tint);
  return [
    `${colours.bold(placeOf(finding))}  ${tint(severity)}  ${colours.dim(rule)}`,
    `  ${printable(message)}`,
    ...(source.length > 0 ? ['', ...source] : []),
    ...related.flatMap((other) => [
      `  ${placeOf(other)}: ${printable(other.message)}`,
      ...frame(other, colours, colours.dim),
    ]),
    ...adviceLines(finding).map((line) => `  ${line}`),
    '',
  ].join('\n');
}

export function formatText(result: CheckResult, colour: boolean): string {
  const colours = coloursFor(colour);
  const { errors, warnings } = result.summary;
  const tint = errors > 0 ? colours.red : warnings > 0 ? colours.yellow : colours.green;
  const lines = [
    ...result.findings.map((finding) => formatFinding(finding, colours)),
    ...scopeLines(result),
    ...fixLines(result),
    colours.bold(tint(totalsLine(result))),
    '',
  ];
  return withoutCommands(lines.join('\n'));
}
