import { compareText } from '../../../core/collections.ts';
import { fail } from '../errors.ts';
import { named } from '../types.ts';
import { compareNumbers, Scalar } from '../values.ts';
import { bool, comparisons, define, instances, int, type Overload, since, string } from './overload.ts';

class Semver extends Scalar {
  readonly type = 'kubernetes.Semver';
  readonly text: string;
  readonly numbers: readonly string[];
  readonly preRelease: readonly string[];

  constructor(numbers: readonly string[], preRelease: readonly string[]) {
    super();
    [this.numbers, this.preRelease, this.text] = [numbers, preRelease, [...numbers, ...preRelease].join('.')];
  }
}

const SEMVER = /^(\d{1,20}\.\d{1,20}\.\d{1,20})(?:-([\da-z.-]+))?(?:\+([\da-z.-]+))?$/i;

/** Drops a leading v and leading zeros, and fills in a missing minor or patch. */
function normalized(text: string): string {
  const [major = '', minor = '0', ...rest] = text.replace(/^v/, '').split('.');
  return [major, minor, rest.length > 0 ? rest.join('.') : '0'].map((part) => part.replace(/^0+(?=\d)/, '')).join('.');
}

function parseSemver(text: string, normalize = false): Semver | undefined {
  const [, core, preRelease, build] = SEMVER.exec(normalize ? normalized(text) : text) ?? [];
  if (!core || build?.split('.').includes('')) return undefined;
  const [numbers, labels] = [core.split('.'), preRelease?.split('.') ?? []];
  return [...numbers, ...labels].some((part) => /^(?:0\d+)?$/.test(part)) ? undefined : new Semver(numbers, labels);
}

function compareParts(left: readonly string[], right: readonly string[]): number {
  for (const [index, a] of left.entries()) {
    const b = right[index] ?? a;
    const [aIsNumber, bIsNumber] = [/^\d+$/.test(a), /^\d+$/.test(b)];
    const order =
      aIsNumber && bIsNumber
        ? compareNumbers(BigInt(a), BigInt(b))
        : Number(bIsNumber) - Number(aIsNumber) || compareText(a, b);
    if (order !== 0) return order;
  }
  return left.length - right.length;
}

const precedence = (a: Semver, b: Semver): number =>
  compareParts(a.numbers, b.numbers) ||
  Number(a.preRelease.length === 0) - Number(b.preRelease.length === 0) ||
  compareParts(a.preRelease, b.preRelease);

const toSemver = (text: string, normalize: boolean): Semver =>
  parseSemver(text, normalize) ?? fail('a value is not a semantic version');

export function semvers(): Overload[] {
  const semver = instances(named('kubernetes.Semver'), Semver);
  return since('1.33', [
    define('semver', [string], semver, (text) => toSemver(text, false)),
    define('semver', [string, bool], semver, toSemver),
    define('isSemver', [string], bool, (text) => parseSemver(text) !== undefined),
    define('isSemver', [string, bool], bool, (text, normalize) => parseSemver(text, normalize) !== undefined),
    ...['.major', '.minor', '.patch'].map((name, index) =>
      define(name, [semver], int, ({ numbers }) => BigInt(numbers[index] ?? 0)),
    ),
    ...comparisons(semver, precedence),
  ]);
}
