import { defineRule, onSuppression } from '../../src/rule-api/index.ts';
import { SOUND_COMMENT, suppressed } from './support/examples.ts';

export const unused = defineRule({
  id: 'suppression/unused',
  severity: 'warning',
  summary: 'A suppression comment covers no finding.',
  why: 'Left in place, it would hide the next real fault there.',
  source: 'preflint',
  help: 'Remove the comment, or move it to the line that it is meant for.',
  examples: () => ({
    failing: suppressed('preflint-ignore schema/type: read by our own tooling'),
    passing: suppressed(SOUND_COMMENT),
  }),
  check: onSuppression('unused', (rule) => `No finding of ${rule} is here to suppress.`),
});
