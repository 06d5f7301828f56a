import type { Effect } from '../../../src/rule-api/index.ts';

export const NO_POD_NETWORK: Effect = {
  outcome: 'dead',
  consequence: 'no node becomes ready, so no control plane forms.',
  logLine: 'Has your network provider started?',
};
