// Terraform's version constraints, such as `>= 1.60, < 2` and `~> 6.2`.
import compare from 'semver/functions/compare.js';
import satisfies from 'semver/functions/satisfies.js';

/** Stands for the last release of a line, whose number the files cannot tell. */
const LAST = 999_999;

const TERM = /^(=|!=|>=|>|<=|<|~>)?\s{0,9}v?(\d{1,5})(?:\.(\d{1,5}))?(?:\.(\d{1,5}))?$/;

interface Term {
  allows(version: string): boolean;
  /** The newest version that it allows, where there is a limit. */
  ceiling?: string;
}

function justBelow(major: number, minor: number, patch: number): string {
  if (patch > 0) return `${major}.${minor}.${patch - 1}`;
  return minor > 0 ? `${major}.${minor - 1}.${LAST}` : `${Math.max(major - 1, 0)}.${LAST}.${LAST}`;
}

function termOf(text: string): Term | undefined {
  const [, operator = '=', ...parts] = TERM.exec(text.trim()) ?? [];
  if (parts.length === 0) return undefined;
  const [major = 0, minor = 0, patch = 0] = parts.map((part) => Number(part ?? 0));
  const version = `${major}.${minor}.${patch}`;
  const within = (range: string, ceiling?: string): Term => ({ allows: (one) => satisfies(one, range), ceiling });
  if (operator === '!=') return { allows: (one) => one !== version };
  if (operator === '~>') {
    const ceiling = `${major}.${parts[2] === undefined ? LAST : minor}.${LAST}`;
    return within(`>=${version} <=${ceiling}`, ceiling);
  }
  if (operator.startsWith('>')) return within(`${operator}${version}`);
  return within(`${operator}${version}`, operator === '<' ? justBelow(major, minor, patch) : version);
}

const termsOf = (constraint: string): (Term | undefined)[] => constraint.split(',').map(termOf);

export const allows = (constraint: string, version: string): boolean =>
  termsOf(constraint).every((term) => term?.allows(version));

/** What a fresh `terraform init` takes at most. Undefined where the constraint has no ceiling or cannot be read. */
export function newestAllowed(constraint: string): string | undefined {
  const [lowest] = termsOf(constraint)
    .flatMap((term) => term?.ceiling ?? [])
    .sort(compare);
  return lowest !== undefined && allows(constraint, lowest) ? lowest : undefined;
}

export const isBefore = (version: string, other: string): boolean => compare(version, other) < 0;
