import { stopsBootstrap } from '../../../src/rule-api/effects.ts';
import type { Effect } from '../../../src/rule-api/index.ts';
import { isIn, type Release, type ReleaseRange } from '../../../src/rule-api/values.ts';

export const cannotRender = (logLine: string): Effect => ({
  outcome: 'late',
  consequence: 'the pool cannot be rendered: it turns degraded, and its nodes get no further change.',
  logLine,
  duringInstall: stopsBootstrap(logLine),
});

export const REACHES_NO_NODE: Effect = { outcome: 'silent', consequence: 'it is created, but no node ever gets it.' };

/** The releases whose bootstrap reads KubeletConfigs and ContainerRuntimeConfigs. */
export const READ_AT_BOOTSTRAP: ReleaseRange = { from: '4.10' };

export const settingRefused = (logLine: string, release?: Release): Effect => ({
  outcome: 'silent',
  consequence: 'it is created, but the operator applies none of its settings.',
  logLine,
  duringInstall: !release || isIn(release, READ_AT_BOOTSTRAP) ? stopsBootstrap(logLine) : undefined,
});

export const NOT_VALID = 'config is not valid';

export const ignitionRefuses = (logLine = NOT_VALID): Effect => ({
  outcome: 'dead',
  consequence: 'Ignition refuses the config on first boot, and the machine stops in an emergency shell.',
  logLine,
});

export const BUTANE_REFUSES: Effect = {
  outcome: 'refused',
  consequence: 'butane stops with an error, and writes nothing.',
};
