import type { Effect } from '../../../src/rule-api/index.ts';

export const NOTHING_ANSWERS: Effect = {
  outcome: 'silent',
  consequence: 'the probe never passes, so the pod is restarted or never becomes ready.',
  logLine: 'connect: connection refused',
};
