import type { CheckResult, Finding } from '../core/result.ts';
import { printable, withoutCommands } from './printable.ts';
import { scopeLines, totalsLine } from './summary.ts';
import { findingLines, worstFirst } from './wording.ts';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;
const LONGEST_MESSAGE = 4000;

const percentEncoded = (character: string): string =>
  `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

/** One workflow command, on one line whatever the text holds. */
export function workflowCommand(
  name: string,
  properties: Readonly<Record<string, string | number>>,
  message: string,
): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${printable(withoutCommands(String(value))).replace(/[%:,\r\n]/g, percentEncoded)}`,
  );
  return `::${name}${pairs.length > 0 ? ` ${pairs.join(',')}` : ''}::${withoutCommands(message)
    .slice(0, LONGEST_MESSAGE)
    .replace(/[%\r\n]/g, percentEncoded)}`;
}

function annotation(finding: Finding): string {
  const { severity, rule, file, line, endLine, column, endColumn } = finding;
  // GitHub drops the columns of a range that spans lines.
  const columns = line === endLine ? { col: column, endColumn } : undefined;
  return workflowCommand(
    COMMANDS[severity],
    { file, line, endLine, ...columns, title: rule },
    findingLines(finding).join('\n'),
  );
}

/** Worst first, since GitHub shows only ten annotations of each kind for a step. */
export function formatGithub(result: CheckResult): string {
  return [...worstFirst(result.findings).map(annotation), ...scopeLines(result), totalsLine(result), ''].join('\n');
}
