import { strictFaults } from '../../../src/rule-api/go-types.ts';
import { memoize, valueAt } from '../../../src/rule-api/values.ts';
import type { SchemaFault } from '../../../src/rule-api/views.ts';
import type { IgnitionConfig } from './ignition-configs.ts';

/** What decoding finds, with paths from the config's root as they are written. */
export const faultsOf = memoize(({ at, path, type, release }: IgnitionConfig): SchemaFault[] =>
  strictFaults(valueAt(at.value, ...path) ?? null, type, release),
);
