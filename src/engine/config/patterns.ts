import { isAbsolute } from 'node:path';
import ignore from 'ignore';
import { displayPath } from '../../core/paths.ts';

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
  const expressions = patterns.map(
    (pattern) => new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '.*')}$`, 's'),
  );
  return (name) => expressions.some((expression) => expression.test(name));
}
