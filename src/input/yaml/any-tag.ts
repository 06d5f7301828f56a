import { FAILSAFE_SCHEMA, Type } from 'js-yaml';

/** Leaves every scalar as text, and takes any tag. */
export const ANY_TAG = FAILSAFE_SCHEMA.extend(
  (['scalar', 'sequence', 'mapping'] as const).map((kind) => new Type('', { kind, multi: true })),
);
