// What is never hidden on a guess, since a finding means little without it: a kind, an API group, an image's digest.
import { matchesOf } from '../../core/collections.ts';

export type Range = readonly [start: number, end: number];

const PUBLIC = [
  /(?<![\w-])kind"?: *["']?[A-Z][A-Za-z\d]*["']?(?= *(?:$|[,}#]))/,
  /(?<![\w-])(?:apiVersion|apiGroup|group)"?: *["']?(?:(?:[a-z\d-]+\.)+[a-z]+(?:\/v\d\w*)?|(?:[a-z]+\/)?v\d\w*)["']?(?= *(?:$|[,}#]))/,
  /@sha\d+:[\da-f]{32,}…?/,
];

const PUBLIC_TEXT = new RegExp(PUBLIC.map(({ source }) => source).join('|'), 'g');

/** The ranges of `text` without what is public in it. `base` is the offset of its start. */
export function withoutPublic(text: string, ranges: readonly Range[], base = 0): readonly Range[] {
  return (ranges.length > 0 ? matchesOf(PUBLIC_TEXT, text) : []).reduce((left, { 0: found, index }) => {
    const [first, last] = [base + index, base + index + found.length];
    return left
      .flatMap(([start, end]): Range[] => [
        [start, Math.min(end, first)],
        [Math.max(start, last), end],
      ])
      .filter(([start, end]) => start < end);
  }, ranges);
}
