import type { Finding, Location, Severity } from '../core/result.ts';
import { printable } from './printable.ts';

export const placeOf = ({ file, line, column }: Location): string => `${printable(file)}:${line}:${column}`;

/** What would have happened, and the remedy. */
export function adviceLines({ consequence, logLine, help }: Finding): string[] {
  const remedy = help.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());
  return [consequence && `If installed: ${consequence}`, logLine && `In the log: ${logLine}`, `Fix: ${remedy}`].flatMap(
    (line) => (line ? [printable(line)] : []),
  );
}

/** A whole finding but for its place, for the formats that have one field of text. */
export function findingLines(finding: Finding): string[] {
  return [
    printable(finding.message),
    ...finding.related.map((other) => `${placeOf(other)}: ${printable(other.message)}`),
    ...adviceLines(finding),
  ];
}

const RANKS: Readonly<Record<Severity, number>> = { error: 0, warning: 1, note: 2 };

/** For readers that keep only so many. The order within a severity stays. */
export const worstFirst = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => RANKS[a.severity] - RANKS[b.severity]);
