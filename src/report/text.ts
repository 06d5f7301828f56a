import { groupBy } from '../core/collections.ts';
import type { CheckResult, Finding, Location } from '../core/result.ts';
import { counted } from '../core/wording.ts';
import { type Colours, coloursFor } from './colour.ts';
import { printable, withoutCommands } from './printable.ts';
import { fixLines, scopeLines, totalsLine } from './summary.ts';
import { adviceLines, placeOf } from './wording.ts';

const TINTS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;

const MAX_PLACES_OF_A_NOTE = 3;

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

/** Copies of a file have the same fault. Notes say the same of different things, which they name in quotes. */
function likenessOf({ rule, severity, message, consequence, help, related, excerpt }: Finding): string {
  if (severity === 'note') return JSON.stringify([rule, message.replace(/".*"/, '')]);
  return JSON.stringify([rule, severity, message, consequence, help, excerpt?.marked, related.map(placeOf)]);
}

function otherPlaces(others: readonly Finding[], colours: Colours): string[] {
  const shown = others[0]?.severity === 'note' ? others.slice(0, MAX_PLACES_OF_A_NOTE) : others;
  const rest = others.length - shown.length;
  return [
    ...(others.length > 0 ? [`  Also in ${counted(others.length, 'other place')}:`] : []),
    ...shown.map((other) => `    ${colours.bold(placeOf(other))}`),
    ...(rest > 0 ? [`    and ${rest} more, which --format json lists`] : []),
  ];
}

function formatFinding([finding, ...others]: readonly Finding[], colours: Colours): string {
  if (!finding) return '';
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
    ...otherPlaces(others, colours),
    '',
  ].join('\n');
}

export function formatText(result: CheckResult, colour: boolean): string {
  const colours = coloursFor(colour);
  const { errors, warnings } = result.summary;
  const tint = errors > 0 ? colours.red : warnings > 0 ? colours.yellow : colours.green;
  const lines = [
    ...[...groupBy(result.findings, likenessOf).values()].map((alike) => formatFinding(alike, colours)),
    ...scopeLines(result),
    ...fixLines(result),
    colours.bold(tint(totalsLine(result))),
    '',
  ];
  return withoutCommands(lines.join('\n'));
}
