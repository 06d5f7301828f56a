import type { Effect } from '../../../src/rule-api/index.ts';

export const neverInstalls = (logLine?: string): Effect => ({
  outcome: 'silent',
  consequence: 'every object is created, but the operator is never installed.',
  logLine,
});
