import { parseQuantity } from '../../src/rule-api/formats.ts';
import { defineRule, listed, quote } from '../../src/rule-api/index.ts';
import type { Json } from '../../src/rule-api/values.ts';
import { onMachineObjects } from './support/checks.ts';
import { settingRefused } from './support/effects.ts';
import { runtimeConfig } from './support/examples.ts';

interface Limit {
  field: string;
  /** A value of the wrong type is the schema's to report. */
  refuses(value: Json): boolean;
  /** Completes "It takes …". */
  wanted: string;
  logLine: string;
}

const LOG_LEVELS = ['fatal', 'panic', 'error', 'warn', 'info', 'debug', 'trace'];

const bytesOf = (value: Json): number =>
  (typeof value === 'string' || typeof value === 'number' ? parseQuantity(value) : undefined) ?? 0;

const LIMITS: readonly Limit[] = [
  {
    field: 'pidsLimit',
    refuses: (value) => typeof value === 'number' && value !== 0 && value < 20,
    wanted: '0, or a limit of 20 or more',
    logLine: 'invalid PidsLimit',
  },
  {
    field: 'logSizeMax',
    refuses: (value) => bytesOf(value) > 0 && bytesOf(value) <= 8192,
    wanted: 'a size above 8Ki, or -1 for no limit',
    logLine: 'invalid LogSizeMax',
  },
  {
    field: 'overlaySize',
    refuses: (value) => bytesOf(value) < 0,
    wanted: 'a size of 0 or more',
    logLine: 'invalid overlaySize',
  },
  {
    field: 'logLevel',
    refuses: (value) => typeof value === 'string' && value !== '' && !LOG_LEVELS.includes(value),
    wanted: listed(LOG_LEVELS, 'or'),
    logLine: 'invalid LogLevel',
  },
];

export const refusedRuntimeSetting = defineRule({
  id: 'machine-config/refused-runtime-setting',
  severity: 'error',
  summary: 'The Machine Config Operator refuses a setting of a ContainerRuntimeConfig.',
  why: 'The schema has no bounds for these fields. The operator has, and so has bootstrap.',
  source: 'openshift/machine-config-operator pkg/controller/container-runtime-config/helpers.go',
  releases: { from: '4.13' },
  effect: settingRefused('invalid LogLevel'),
  help: 'Write a value that the operator takes.',
  examples: () => ({ failing: runtimeConfig('logLevel: warning'), passing: runtimeConfig('logLevel: warn') }),
  check: onMachineObjects('ContainerRuntimeConfig', (config) => {
    for (const { field, refuses, wanted, logLine } of LIMITS) {
      const setting = config.get('spec.containerRuntimeConfig').get(field);
      if (refuses(setting.value ?? null))
        setting.report(`${field} is ${quote(setting.value)}, which the Machine Config Operator refuses.`, {
          help: `Write ${wanted}.`,
          effect: settingRefused(logLine),
        });
    }
  }),
});
