import type { Rule } from '../../src/core/rule.ts';
import { SOUND_COMMENT, suppressed } from './examples.ts';

export const unused: Rule = {
  id: 'suppression/unused',
  severity: 'warning',
  summary: 'A suppression comment covers no finding.',
  why: 'Left in place, it would hide the next real fault there.',
  source: 'preflint',
  help: 'Remove the comment, or move it to the line that it is meant for.',
  examples: {
    failing: suppressed('preflint-ignore schema/type: read by our own tooling'),
    passing: suppressed(SOUND_COMMENT),
  },
};
