// Butane's variants, and the Ignition spec that each of their versions is translated to.
import { type Json, own, stringAt } from '../../../src/rule-api/values.ts';

export interface ButaneVersion {
  variant: string;
  /** Such as 20 for 4.20.0. */
  minor: number;
  spec: number;
  /** The minor of the fcos version that it builds on. */
  fcos?: number;
  /** It is experimental, or later than the table, and is read as the last one there. */
  isNewer: boolean;
}

interface Variant {
  major: number;
  last: number;
  /** Each holds until the next. */
  steps: readonly (readonly [minor: number, spec: number, fcos?: number])[];
}

// biome-ignore format: one row a variant
export const VARIANTS: Readonly<Record<string, Variant>> = {
  fcos: { major: 1, last: 7, steps: [[0, 0, 0], [1, 1, 1], [2, 2, 2], [3, 2, 3], [4, 3, 4], [5, 4, 5], [6, 5, 6], [7, 6, 7]] },
  openshift: { major: 4, last: 22, steps: [[8, 2, 3], [14, 4, 5], [19, 5, 6]] },
  flatcar: { major: 1, last: 1, steps: [[0, 3], [1, 4]] },
  r4e: { major: 1, last: 1, steps: [[0, 3], [1, 4]] },
  fiot: { major: 1, last: 0, steps: [[0, 4]] },
};

/** Undefined where Butane has no such variant or version. */
export function butaneVersionOf(config: Json): ButaneVersion | undefined {
  const variant = stringAt(config, 'variant') ?? '';
  const known = own(VARIANTS, variant);
  const parts = /^(\d+)\.(\d+)\.0(-experimental)?$/.exec(stringAt(config, 'version') ?? '');
  if (!known || !parts || Number(parts[1]) < known.major) return undefined;
  const isNewer = Number(parts[1]) > known.major || Number(parts[2]) > known.last;
  // An experimental version is withdrawn once it is stable.
  if (parts[3] && !isNewer) return undefined;
  const minor = isNewer ? known.last : Number(parts[2]);
  const step = known.steps.findLast(([first]) => first <= minor);
  return step && { variant, minor, spec: step[1], fcos: step[2], isNewer };
}
