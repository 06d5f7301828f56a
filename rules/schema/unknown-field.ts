import type { Rule } from '../../src/core/rule.ts';
import { closest } from '../../src/core/wording.ts';
import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { faultsOf } from './faults.ts';

export const unknownField: Rule = {
  id: 'schema/unknown-field',
  severity: 'warning',
  summary: 'A field does not exist in this kind.',
  why: 'Bootstrap does not ask for strict validation, so a misspelt or misplaced field is dropped without a word.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/schema/pruning',
  effect: FIELD_IS_DROPPED,
  help: 'Check its indentation and the target release, or remove it.',
  examples: { failing: pod('imagePulPolicy: Always'), passing: pod('imagePullPolicy: Always') },
  check(cluster, report) {
    for (const { fault, field, owner, problem } of faultsOf(cluster, 'unknown-field')) {
      const meant = closest(String(fault.path.at(-1)), fault.known);
      report({
        ...problem,
        part: 'key',
        message: `${field} is not a field of ${owner}.${meant ? ` Did you mean ${meant}?` : ''}`,
        help: meant && `Rename it to ${meant}.`,
      });
    }
  },
};
