// The ways in which bootstrap fails, each with the words of the program that fails.

import type { Effect } from '../../src/core/rule.ts';
import { INSTALLER_REFUSES } from '../../src/rule-api/effects.ts';

export const installerRefuses = (logLine: string): Effect => ({ ...INSTALLER_REFUSES, logLine });

export const RENDER_DIES: Effect = {
  outcome: 'dead',
  consequence: 'a render step of bootstrap fails on every restart, so no control plane forms.',
};

export const NOTHING_LOADS: Effect = {
  outcome: 'dead',
  consequence: 'bootstrap cannot load this file and so creates nothing at all: no control plane forms.',
  logLine: 'failed to load some manifests',
};

export const stalls = (logLine: string): Effect => ({
  outcome: 'stall',
  consequence: 'it can never be created, and bootstrap retries until the installer gives up.',
  logLine,
});

export const NO_SUCH_KIND = stalls('unable to get REST mapping for "FILE"');

export const NEVER_CREATED: Effect = {
  outcome: 'silent',
  consequence: 'the install goes on without it, and says nothing.',
};

export const NO_NODE_YET = 'a single node creates the manifests before it can run any pod';
