import type { Json } from '../../core/json.ts';
import { memoize, memoizeByValue } from '../../core/memoize.ts';
import type { Subject } from '../../core/source-file.ts';
import { type SecretPart, secretParts } from './secret-paths.ts';

const LATEST = 8;

/** An object and its document mostly have the same value. */
const partsOf = memoizeByValue(secretParts, LATEST);

const find = (subject: Subject): SecretPart[] =>
  partsOf(subject.value).filter(({ path, isBare }) => {
    const span = isBare ? subject.locate(path, 'key') : undefined;
    return span?.file.text.charAt(span.end) !== ':';
  });

/** There may be very many subjects of up to this many values, so only the latest of them are remembered. */
const FEW_VALUES = 100;

function isSmall(root: Json): boolean {
  const values = [root];
  for (const value of values) {
    const inner = typeof value === 'object' && value !== null ? Object.values(value) : [];
    if (values.length + inner.length > FEW_VALUES) return false;
    values.push(...inner);
  }
  return true;
}

const largeSubjects = new WeakSet<Subject>();

/** As `memoize`, but the result for a small subject lasts for about one finding. */
export function keptIfLarge<V>(compute: (subject: Subject) => V): (subject: Subject) => V {
  const kept = memoize(compute);
  return memoizeByValue((subject: Subject) => {
    if (!largeSubjects.has(subject) && isSmall(subject.value)) return compute(subject);
    largeSubjects.add(subject);
    return kept(subject);
  }, LATEST);
}

export const secretsOf = keptIfLarge(find);
