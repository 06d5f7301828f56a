import type { CheckResult, Finding } from '../../core/result.ts';
import { counted } from '../../core/wording.ts';
import { scopeLines, totalsLine } from '../../report/summary.ts';
import { findingLines, placeOf, worstFirst } from '../../report/wording.ts';

/** GitHub drops a step's summary whole above 1 MiB. */
const MAX_BYTES = 1_000_000;

/** Leaves no markup, link or mention provenance. */
const escaped = (text: string): string =>
  text.replace(/[\\`*_~[\]<>&|#@$!]|:(?=\/\/)|(?<=www)\./g, (character) => `&#${character.charCodeAt(0)};`);

const rowOf = (finding: Finding): string =>
  `| ${finding.severity} | ${escaped(placeOf(finding))} | \`${finding.rule}\` | ${findingLines(finding).map(escaped).join('<br>')} |`;

export function jobSummary(result: CheckResult): string {
  const lines = [`## preflint: ${totalsLine(result)}`, '', scopeLines(result).join('<br>'), ''];
  if (result.findings.length > 0) lines.push('| Severity | Place | Rule | Finding |', '|---|---|---|---|');
  let room = MAX_BYTES - Buffer.byteLength(lines.join('\n'));
  const rows = worstFirst(result.findings).map(rowOf);
  const fitting = rows.filter((row) => {
    room -= Buffer.byteLength(row) + 1;
    return room >= 0;
  });
  const rest =
    fitting.length < rows.length
      ? ['', `${counted(rows.length - fitting.length, 'further finding')} did not fit. The step's log has them all.`]
      : [];
  return `${[...lines, ...fitting, ...rest].join('\n')}\n`;
}
