import { defineRule, onSuppression } from '../../src/rule-api/index.ts';
import { SOUND_COMMENT, suppressed } from './support/examples.ts';

export const malformed = defineRule({
  id: 'suppression/malformed',
  severity: 'warning',
  summary: 'A suppression comment lacks a rule id or a reason.',
  why: 'The next reader needs to know what was waved through, and why.',
  source: 'preflint',
  help: 'Write it as "# preflint-ignore RULE: reason".',
  examples: () => ({ failing: suppressed('preflint-ignore schema/unknown-field'), passing: suppressed(SOUND_COMMENT) }),
  check: [
    onSuppression('no-rule', () => 'This comment suppresses nothing, because no rule id follows preflint-ignore.'),
    onSuppression('no-reason', () => 'This comment suppresses nothing, because it gives no reason.'),
  ],
});
