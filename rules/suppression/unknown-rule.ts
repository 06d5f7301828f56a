import { defineRule, onSuppression } from '../../src/rule-api/index.ts';
import { SOUND_COMMENT, suppressed } from './support/examples.ts';

export const unknownRule = defineRule({
  id: 'suppression/unknown-rule',
  severity: 'warning',
  summary: 'A suppression comment names a rule that does not exist.',
  why: 'It suppresses nothing.',
  source: 'preflint',
  help: 'Correct the id; "preflint rules" lists them.',
  examples: () => ({
    failing: suppressed('preflint-ignore schema/unknown: read by our own tooling'),
    passing: suppressed(SOUND_COMMENT),
  }),
  check: onSuppression('unknown-rule', (complaint) => complaint),
});
