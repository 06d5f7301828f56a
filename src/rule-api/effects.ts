// Effects that rules of several families share.
import type { Effect } from '../core/rule.ts';

export const BOOTSTRAP_STALLS: Effect = {
  outcome: 'stall',
  consequence: 'the API server refuses it, and bootstrap retries until the installer gives up.',
  logLine: 'Failed to create "FILE"',
};

export const SERVER_REFUSES: Effect = {
  outcome: 'refused',
  consequence: 'the API server refuses it.',
  duringInstall: BOOTSTRAP_STALLS,
};

export const INSTALLER_REFUSES: Effect = {
  outcome: 'refused',
  consequence: 'openshift-install stops with an error before any machine boots.',
};

export const FIELD_IS_DROPPED: Effect = { outcome: 'silent', consequence: 'the field is dropped, and has no effect.' };
