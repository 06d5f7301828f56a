import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { closest, defineRule } from '../../src/rule-api/index.ts';
import { isWrittenEmptyByInstaller } from '../../src/rule-api/views.ts';
import { describing } from './support/faults.ts';

export const unknownField = defineRule({
  id: 'schema/unknown-field',
  severity: 'warning',
  summary: 'A field does not exist in this kind.',
  why: 'Bootstrap does not ask for strict validation, so a misspelt or misplaced field is dropped without a word.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/schema/pruning',
  effect: FIELD_IS_DROPPED,
  help: 'Check its indentation and the target release, or remove it.',
  examples: () => ({ failing: pod('imagePulPolicy: Always'), passing: pod('imagePullPolicy: Always') }),
  dependsOn: 'one-value',
  check: describing('unknown-field', ({ fault, at, field, owner }) => {
    if ('kind' in at && isWrittenEmptyByInstaller(at, fault.path)) return undefined;
    const meant = closest(String(fault.path.at(-1)), fault.known);
    return {
      part: 'key',
      message: `${field} is not a field of ${owner}.${meant ? ` Did you mean ${meant}?` : ''}`,
      help: meant && `Rename it to ${meant}.`,
    };
  }),
});
