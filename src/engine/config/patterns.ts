import { isAbsolute } from 'node:path';
import ignore from 'ignore';
import picomatch from 'picomatch';
import { displayPath } from '../stored-file.ts';

/** Tests absolute paths against patterns that are written as in a .gitignore in `base`. */
export function pathMatcher(base: string, patterns: readonly string[]): (path: string) => boolean {
  const matcher = ignore({ ignorecase: false }).add(
    patterns.map((pattern) => (pattern === '.' ? '*' : pattern.replace(/^\.\//, '/'))),
  );
  return (path) => {
    const name = displayPath(base, path);
    return !/^\.\.?(?:\/|$)/.test(name) && !isAbsolute(name) && matcher.ignores(name);
  };
}

/** Tests names against patterns in which `*` stands for any text. */
export function nameMatcher(patterns: readonly string[]): (name: string) => boolean {
  const matches = picomatch(patterns.filter(Boolean), { bash: true, dot: true, nonegate: true });
  return (name) => matches(name);
}
