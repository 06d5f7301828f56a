import { groupBy } from '../core/collections.ts';
import type { Problem } from '../core/rule.ts';

/** Of one rule in one object. More would tell the user nothing, and could fill the heap. A rule may stop at one more. */
export const MOST_ALIKE = 500;

export function withoutFloods(problems: readonly Problem[]): readonly Problem[] {
  if (problems.length <= MOST_ALIKE) return problems;
  return [...groupBy(problems, ({ at }) => at).values()].flatMap((alike) => {
    const last = alike[MOST_ALIKE - 1];
    return last && alike.length > MOST_ALIKE
      ? [...alike.slice(0, MOST_ALIKE - 1), { ...last, message: `${last.message} More like it are not listed.` }]
      : alike;
  });
}
