// Most documents use nothing on which js-yaml and go-yaml differ, and need no tree until a finding points into them.
import { FAILSAFE_SCHEMA, load, Type } from 'js-yaml';
import type { Json } from '../json.ts';
import { MAX_EXPANDED_NODES, MAX_NESTING } from './limits.ts';
import { resolvePlain } from './scalars.ts';
import { CONTROL_CHARACTER } from './strictness.ts';

/** Anchors, tags, directives, tabs, JSON's own escapes, and keys that are not plain text. Errs towards yes. */
const UNUSUAL =
  /(?:^|[:,[{-])\s{0,99}[&!%?]|\t|\\\/|\\u[dD]|[{,]\s{0,99}(?:~|null|Null|NULL)\s{0,99}[,}]|\{\s{0,99}[{[]|(?:[[\]{},~-]|null|Null|NULL|^) {0,99}:(?![^\s,\]}])/m;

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
  if (UNUSUAL.test(text) || CONTROL_CHARACTER.test(text)) return undefined;
  try {
    const value = load(text, { schema: PLAIN_SCALARS, json: false, maxDepth: MAX_NESTING }) ?? null;
    return text.length > MAX_EXPANDED_NODES && countValues(value) > MAX_EXPANDED_NODES ? undefined : { value };
  } catch {
    return undefined;
  }
}
