// Comments are applied once the whole run is known: a base that many overlays share may need one in only some of them.
import { matchesRule } from '../../rules/index.ts';
import { groupBy } from '../core/collections.ts';
import type { Finding } from '../core/result.ts';
import type { Problem, Rule } from '../core/rule.ts';
import type { SourceFile } from '../core/source-file.ts';
import { subjectAt } from '../core/source-file.ts';
import { unknownRuleMessage } from './config/rule-ids.ts';
import { suppressionComments } from './suppression-comments.ts';

/** One rule id of one comment. */
export interface Suppression {
  rule: string;
  file: string;
  from: number;
  to: number;
  /** What to report if it suppresses nothing. */
  ifUnused: Finding | undefined;
}

type Raise = (rule: Rule, problem: Problem) => Finding | undefined;

export async function suppressionsIn(
  source: SourceFile,
  file: string,
  raise: Raise,
): Promise<{ suppressions: Suppression[]; faults: Finding[] }> {
  const suppressions: Suppression[] = [];
  const faults: (Finding | undefined)[] = [];
  for (const { span, rules, hasReason, from, to } of suppressionComments(source)) {
    const { malformed, unknownRule, unused } = await import('../../rules/suppression/index.ts');
    const place = { at: subjectAt(span), path: [] };
    if (rules.length === 0 || !hasReason) {
      const flaw = rules.length === 0 ? 'no rule id follows preflint-ignore' : 'it gives no reason';
      faults.push(raise(malformed, { ...place, message: `This comment suppresses nothing, because ${flaw}.` }));
      continue;
    }
    for (const rule of rules) {
      const complaint = await unknownRuleMessage(rule);
      if (complaint) {
        faults.push(raise(unknownRule, { ...place, message: complaint }));
        continue;
      }
      const ifUnused = raise(unused, { ...place, message: `No finding of ${rule} is here to suppress.` });
      suppressions.push({ rule, file, from, to, ifUnused });
    }
  }
  return { suppressions, faults: faults.filter((fault) => fault !== undefined) };
}

/** In a file that does not parse, or a folder that was not rendered, nobody knows what a comment would cover. */
function uncheckedTest(findings: readonly Finding[]): (file: string) => boolean {
  const broken = new Set(findings.filter(({ rule }) => rule === 'yaml/syntax').map(({ file }) => file));
  const unrendered = findings
    .filter(({ rule }) => rule === 'render/not-rendered' || rule === 'render/build-fails')
    .map(({ file }) => file.replace(/(?:(?<=^|\/)templates\/.*|[^/]*)$/, ''));
  return (file) => broken.has(file) || unrendered.some((folder) => file.startsWith(folder));
}

/**
 * Drops the findings that a comment covers, at either of their ends, and adds one for each comment that covers none.
 * A finding that the config file has dropped already still counts as a use.
 */
export function applySuppressions(
  findings: readonly Finding[],
  ignored: readonly Finding[],
  suppressions: readonly Suppression[],
): { kept: Finding[]; suppressed: number } {
  const byFile = groupBy(suppressions, ({ file }) => file);
  const covering = (finding: Finding): Suppression[] =>
    [finding, ...finding.related].flatMap(({ file, line }) =>
      (byFile.get(file) ?? []).filter(
        ({ rule, from, to }) => line >= from && line <= to && matchesRule(rule, finding.rule),
      ),
    );
  const used = new Set([...findings, ...ignored].flatMap(covering));
  const kept = findings.filter((finding) => covering(finding).length === 0);
  const isUnchecked = uncheckedTest([...findings, ...ignored]);
  const unused = suppressions
    .filter((suppression) => !used.has(suppression) && !isUnchecked(suppression.file))
    .flatMap(({ ifUnused }) => ifUnused ?? []);
  return { kept: [...kept, ...unused], suppressed: findings.length - kept.length };
}
