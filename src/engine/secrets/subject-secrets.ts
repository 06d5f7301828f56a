import type { Json } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { Subject } from '../../core/source-file.ts';
import { type SecretPart, secretParts } from './secret-paths.ts';

const find = (subject: Subject): SecretPart[] =>
  secretParts(subject.value).filter(({ path, isBare }) => {
    const span = isBare ? subject.locate(path, 'key') : undefined;
    return span?.file.text.charAt(span.end) !== ':';
  });

/** Up to this many values are looked through again for each finding, since there may be very many such subjects. */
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

/** As `memoize`, for large subjects only. */
export function keptIfLarge<V>(compute: (subject: Subject) => V): (subject: Subject) => V {
  const kept = memoize(compute);
  return (subject) => {
    if (!largeSubjects.has(subject) && isSmall(subject.value)) return compute(subject);
    largeSubjects.add(subject);
    return kept(subject);
  };
}

export const secretsOf = keptIfLarge(find);
