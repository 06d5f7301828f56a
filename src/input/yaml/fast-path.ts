// Most documents use nothing on which js-yaml and go-yaml differ, and need no tree until a finding points into them.
import { FAILSAFE_SCHEMA, load, Type } from 'js-yaml';
import type { Json } from '../json.ts';
import { MAX_EXPANDED_NODES, MAX_NESTING } from './limits.ts';
import { resolvePlain } from './scalars.ts';
import { CONTROL_CHARACTER } from './strictness.ts';

/**
 * Each a sign of what only the tree reads rightly, after a cheap test that most documents fail. They err towards yes:
 * anchors, tags and directives; tabs and JSON's own escapes; and keys that are not plain text.
 */
const UNUSUAL: readonly (readonly [hints: readonly string[], sign: RegExp])[] = [
  [['&', '!', '%', '?'], /[&!%?](?<=(?:^|[:,[{-])\s{0,99}.)/m],
  [['\t', '\\'], /\t|\\\/|\\u[dD]/],
  [['{'], /[{,]\s{0,99}(?:~|null|Null|NULL)\s{0,99}[,}]|\{\s{0,99}[{[]/],
  [[':'], /:(?<=(?:[[\]{},~-]|ull|ULL|^) {0,99}:)(?![^\s,\]}])/m],
];

const isUnusual = (text: string): boolean =>
  UNUSUAL.some(([hints, sign]) => hints.some((hint) => text.includes(hint)) && sign.test(text));

const PLAIN_SCALARS = FAILSAFE_SCHEMA.extend({
  implicit: [
    new Type('tag:preflint:plain', {
      kind: 'scalar',
      construct(text: string): Json {
        const value = resolvePlain(text);
        if (text === '<<' || (typeof value === 'number' && !Number.isFinite(value)))
          throw new RangeError('needs the tree');
        return value;
      },
    }),
  ],
});

function countValues(value: Json): number {
  let count = 1;
  if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) count += countValues(item);
  return count;
}

/** The document's value, or undefined where only the tree can tell, as for any document with a fault. */
export function quickValueOf(text: string): { value: Json } | undefined {
  if (isUnusual(text) || CONTROL_CHARACTER.test(text)) return undefined;
  try {
    const value = load(text, { schema: PLAIN_SCALARS, json: false, maxDepth: MAX_NESTING }) ?? null;
    return text.length > MAX_EXPANDED_NODES && countValues(value) > MAX_EXPANDED_NODES ? undefined : { value };
  } catch {
    return undefined;
  }
}
