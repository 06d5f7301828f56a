import { allRules, rulesMatching } from '../../../rules/index.ts';
import { closest, quote } from '../../core/wording.ts';

export async function noSuchRule(id: string): Promise<string> {
  const ids = (await allRules()).map((rule) => rule.id);
  const meant = closest(id, ids) ?? ids.find((known) => known.endsWith(`/${id}`));
  return `There is no rule ${quote(id)}. ${meant ? `Did you mean ${meant}?` : '"preflint rules" lists them.'}`;
}

/** Undefined for the id of a rule, or a pattern that matches one. */
export const unknownRuleMessage = async (pattern: string): Promise<string | undefined> =>
  (await rulesMatching(pattern)).length > 0 ? undefined : noSuchRule(pattern);
