// Lists of CPUs such as 0-3,8, as Kubernetes' cpuset package reads them.
export type CpuRange = readonly [first: number, last: number];

/** Undefined for a text that is no such list. A space is a fault too. */
export function parseCpuList(text: string): CpuRange[] | undefined {
  const ranges: CpuRange[] = [];
  for (const part of text === '' ? [] : text.split(',')) {
    const [, first, last = first] = /^\+?(\d+)(?:-\+?(\d+))?$/.exec(part) ?? [];
    if (first === undefined || Number(first) > Number(last)) return undefined;
    ranges.push([Number(first), Number(last)]);
  }
  return ranges;
}

const sorted = (ranges: readonly CpuRange[]): CpuRange[] => [...ranges].sort(([a], [b]) => a - b);

/** The lowest CPU that both lists have. */
export function firstInBoth(one: readonly CpuRange[], other: readonly CpuRange[]): number | undefined {
  const [left, right] = [sorted(one).values(), sorted(other).values()];
  let [a, b] = [left.next().value, right.next().value];
  while (a && b) {
    if (a[1] < b[0]) a = left.next().value;
    else if (b[1] < a[0]) b = right.next().value;
    else return Math.max(a[0], b[0]);
  }
  return undefined;
}
