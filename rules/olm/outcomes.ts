import type { Effect } from '../../src/core/rule.ts';

export const neverInstalls = (logLine?: string): Effect => ({
  outcome: 'silent',
  consequence: 'every object is created, but the operator is never installed.',
  logLine,
});
