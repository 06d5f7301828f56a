import { groupBy } from '../core/collections.ts';
import type { CheckResult, Finding } from '../core/result.ts';
import { printable } from './printable.ts';
import { scopeLines } from './summary.ts';
import { findingLines, placeOf } from './wording.ts';

/** Also replaces what XML cannot hold at all, such as half a surrogate pair. */
const escaped = (text: string): string =>
  printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"']|(?<=##)\[|^\s*:(?=:)/g, (found) => `&#${found.charCodeAt(found.length - 1)};`);

function testCase(finding: Finding): string {
  const { severity, rule, file, line, message } = finding;
  const element = severity === 'note' ? 'skipped' : 'failure';
  const type = severity === 'note' ? '' : ` type="${severity}"`;
  return [
    `    <testcase classname="${escaped(file)}" name="${escaped(`${rule} at ${placeOf(finding)}`)}" file="${escaped(file)}" line="${line}">`,
    `      <${element}${type} message="${escaped(message)}">${findingLines(finding).map(escaped).join('\n')}</${element}>`,
    '    </testcase>',
  ].join('\n');
}

function counts(findings: readonly Finding[], passed: number): string {
  const skipped = findings.filter(({ severity }) => severity === 'note').length;
  return `tests="${findings.length + passed}" failures="${findings.length - skipped}" errors="0" skipped="${skipped}"`;
}

/** Errors and warnings fail, and notes are skipped. One case always passes, since some readers refuse an empty report. */
export function formatJunit(result: CheckResult): string {
  const suites = [...groupBy(result.findings, ({ file }) => file)].flatMap(([file, findings]) => [
    `  <testsuite name="${escaped(file)}" ${counts(findings, 0)}>`,
    ...findings.map(testCase),
    '  </testsuite>',
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="preflint" ${counts(result.findings, 1)}>`,
    `  <testsuite name="preflint" ${counts([], 1)}>`,
    `    <testcase classname="preflint" name="read the files"><system-out>${scopeLines(result).map(escaped).join('\n')}</system-out></testcase>`,
    '  </testsuite>',
    ...suites,
    '</testsuites>',
    '',
  ].join('\n');
}
