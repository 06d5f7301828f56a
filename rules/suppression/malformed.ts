import type { Rule } from '../../src/core/rule.ts';
import { SOUND_COMMENT, suppressed } from './examples.ts';

export const malformed: Rule = {
  id: 'suppression/malformed',
  severity: 'warning',
  summary: 'A suppression comment lacks a rule id or a reason.',
  why: 'The next reader needs to know what was waved through, and why.',
  source: 'preflint',
  help: 'Write it as "# preflint-ignore RULE: reason".',
  examples: { failing: suppressed('preflint-ignore schema/unknown-field'), passing: suppressed(SOUND_COMMENT) },
};
