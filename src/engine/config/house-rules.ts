// Makes rules out of the CEL conditions that a config file declares. They are data to preflint's own evaluator, never code.

import { groupBy } from '../../core/collections.ts';
import { UsageError } from '../../core/errors.ts';
import type { Path } from '../../core/json.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { oneLine, quote } from '../../core/wording.ts';
import { type Family, onCluster, type Rule } from '../../rule-api/define.ts';
import { compileUntyped, verdictOf, watched } from '../../schema/cel/conditions.ts';
import { nameOf } from '../../syntax/manifests.ts';
import { RuleSet } from '../rule-set.ts';
import type { StoredFile } from '../stored-file.ts';
import { nameMatcher } from './patterns.ts';
import type { WrittenHouseRule } from './validate.ts';

const idOf = ({ id }: WrittenHouseRule): string => (id.includes('/') ? id : `house/${id}`);

function ruleOf(written: WrittenHouseRule, refuse: (key: string, reason: string) => never): Rule {
  const {
    kinds,
    expression,
    severity = 'error',
    help = `Change it so that this holds: ${oneLine(expression)}`,
  } = written;
  const condition = compileUntyped(expression, ['object']);
  if (typeof condition === 'string') refuse('expression', `This expression cannot be used, because ${condition}.`);
  const [isKind, summary] = [nameMatcher(kinds), oneLine(written.message).replace(/\.?$/, '.')];
  return {
    id: idOf(written),
    severity,
    summary,
    why: 'The config file declares this rule.',
    source: 'preflint.yaml',
    help,
    examples: () => ({ failing: '', passing: '' }),
    check: onCluster('objects', ({ resources }, report) => {
      for (const at of resources.filter(({ kind, groupKind }) => isKind(kind) || isKind(groupKind))) {
        const { value, reads } = watched(at.decoded);
        const { holds, failure, unknown } = verdictOf(condition, { object: value });
        const path: Path = reads.at(-1) ?? [];
        if (unknown)
          report({ at, path: [], severity: 'note', message: `The rule was not evaluated, because ${unknown}.` });
        else if (!holds)
          report({
            at,
            path,
            message: `${nameOf(at)}: ${summary}${failure ? ` The expression fails, because ${failure}.` : ''}`,
          });
      }
    }),
  };
}

function ruleSetOf(known: RuleSet, file: StoredFile, written: readonly WrittenHouseRule[]): RuleSet {
  const rules = written.map((one, index) => {
    const refuse = (key: string, reason: string): never => {
      throw new UsageError(file.placed(['houseRules', index, key], reason));
    };
    const id = idOf(one);
    if (known.families.some(({ name }) => id.startsWith(`${name}/`)))
      refuse('id', `${quote(id)} is in one of preflint's own families. Start it with house/, or with a name of yours.`);
    if (written.findIndex((other) => idOf(other) === id) < index) refuse('id', `Another rule has the id ${quote(id)}.`);
    return ruleOf(one, refuse);
  });
  const families = [...groupBy(rules, ({ id }) => id.replace(/\/.*/, ''))].map(
    ([name, own]): Family => ({
      name,
      about: 'House rules',
      needs: ['objects'],
      load: async () => Object.fromEntries(own.map((rule) => [rule.id, rule])),
    }),
  );
  return new RuleSet([...known.families, ...families]);
}

const lastRuleSet = memoizeLast((_known: RuleSet, _written: string): { rules?: RuleSet } => ({}));

/** The same set for as long as they stay the same, since a session's results last only as long as its rules. */
export function withHouseRules(known: RuleSet, file: StoredFile, written: readonly WrittenHouseRule[]): RuleSet {
  const last = lastRuleSet(known, JSON.stringify(written));
  last.rules ??= ruleSetOf(known, file, written);
  return last.rules;
}
