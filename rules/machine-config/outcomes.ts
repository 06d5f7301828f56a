import type { Effect } from '../rule.ts';

/** Bootstrap renders every pool before it serves any master, so a worker's config is as fatal as a master's. */
export const cannotRender = (logLine: string): Effect => ({
  outcome: 'late',
  consequence: 'the pool cannot be rendered: it turns degraded, and its nodes get no further change.',
  logLine,
  duringInstall: {
    outcome: 'dead',
    consequence: 'bootstrap cannot render the pool, so no master gets its Ignition config and no control plane forms.',
    logLine,
  },
});

export const REACHES_NO_NODE: Effect = { outcome: 'silent', consequence: 'it is created, but no node ever gets it.' };
