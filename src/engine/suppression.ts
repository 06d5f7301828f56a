// Comments are applied once the whole run is known: a base that many overlays share may need one in only some of them.

import { groupBy } from '../core/collections.ts';
import { DEFAULT_RELEASE } from '../core/releases.ts';
import type { Finding } from '../core/result.ts';
import { matchesRule, type Problem } from '../core/rule.ts';
import { type SourceFile, subjectAt } from '../core/source-file.ts';
import type { Rule, SuppressionFlaw } from '../rule-api/define.ts';
import type { RuleSet } from './rule-set.ts';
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
  rules: RuleSet,
  raise: Raise,
): Promise<{ suppressions: Suppression[]; faults: Finding[] }> {
  const { suppression: checks } = await rules.tableFor(DEFAULT_RELEASE, new Set(['suppressions']));
  const suppressions: Suppression[] = [];
  const faults: (Finding | undefined)[] = [];
  for (const { span, rules: ids, hasReason, from, to } of suppressionComments(source)) {
    const findingFor = (flaw: SuppressionFlaw, detail = ''): Finding | undefined => {
      const [check] = checks.get(flaw) ?? [];
      return check && raise(check.rule, { at: subjectAt(span), path: [], message: check.visit(detail) });
    };
    if (ids.length === 0 || !hasReason) {
      faults.push(findingFor(ids.length === 0 ? 'no-rule' : 'no-reason'));
      continue;
    }
    for (const rule of ids) {
      const complaint = await rules.complaintAbout(rule);
      if (complaint) faults.push(findingFor('unknown-rule', complaint));
      else suppressions.push({ rule, file, from, to, ifUnused: findingFor('unused', rule) });
    }
  }
  return { suppressions, faults: faults.filter((fault) => fault !== undefined) };
}

/**
 * Drops the findings that a comment covers, at either of their ends, and adds one for each comment that covers none.
 * A finding that the config file has dropped already still counts as a use.
 */
export function applySuppressions(
  findings: readonly Finding[],
  ignored: readonly Finding[],
  suppressions: readonly Suppression[],
  unchecked: readonly string[],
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
  // Nobody knows what a comment would cover in a file that could not be checked.
  const isUnchecked = (file: string): boolean => unchecked.some((start) => file.startsWith(start));
  const unused = suppressions
    .filter((suppression) => !used.has(suppression) && !isUnchecked(suppression.file))
    .flatMap(({ ifUnused }) => ifUnused ?? []);
  return { kept: [...kept, ...unused], suppressed: findings.length - kept.length };
}
