import { compareText, sum } from './collections.ts';
import { counted } from './wording.ts';

/** How many objects of each kind something holds for. Those of a run's clusters are added up. */
export interface Census {
  /** What comes before "3 objects". */
  opening: string;
  counts: readonly (readonly [kind: string, count: number])[];
}

const MAX_KINDS_NAMED = 8;

export function mergeCensuses(first: Census, others: readonly Census[]): Census {
  const totals = new Map<string, number>();
  for (const [kind, count] of [first, ...others].flatMap(({ counts }) => counts))
    totals.set(kind, (totals.get(kind) ?? 0) + count);
  return { opening: first.opening, counts: [...totals].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])) };
}

export function censusSentence({ opening, counts }: Census): string {
  const total = sum(counts.map(([, count]) => count));
  const named = counts
    .slice(0, MAX_KINDS_NAMED)
    .map(([kind, count]) => (count > 1 && counts.length > 1 ? `${count} ${kind}` : kind));
  const more = counts.length > MAX_KINDS_NAMED ? `, and ${counted(counts.length - MAX_KINDS_NAMED, 'more kind')}` : '';
  return `${opening} ${counted(total, 'object')}: ${named.join(', ')}${more}.`;
}
