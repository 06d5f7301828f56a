import { library } from '../../core/libraries.ts';
import { memoizeByValue } from '../../core/memoize.ts';

export interface Pattern {
  test(text: string): boolean;
  /** A negative `most` is no limit. */
  findAll(text: string, most: number): string[];
}

function compile(source: string): Pattern | undefined {
  try {
    const pattern = library('re2js').RE2JS.compile(source);
    return {
      test: (text) => pattern.matcher(text).find(),
      findAll(text, most) {
        const matcher = pattern.matcher(text);
        const found: string[] = [];
        let end = -1;
        while (found.length !== most && matcher.find()) {
          // Go skips an empty match that touches the match before it.
          if (matcher.end() !== end) found.push(matcher.group() ?? '');
          end = matcher.end();
        }
        return found;
      },
    };
  } catch {
    return undefined;
  }
}

/** A pattern as Go reads it, or undefined where Go would refuse it. RE2 cannot hang, as a JavaScript RegExp can. */
export const re2Pattern = memoizeByValue(compile, 10_000);

/** Where the two dialects part: group flags, rare escapes, POSIX classes, empty classes and large repeats. */
const DIALECT = /\(\?(?!:)|\\[^\WdDsSwWnrt]|\[:|\[\^?\]|\d{3}[,}]|\}\)+\{/;

/** Whether Go compiles a pattern. Most are so plain that JavaScript can vouch for them, which saves loading RE2. */
export function isRe2Pattern(source: string): boolean {
  try {
    if (!DIALECT.test(source) && new RegExp(source)) return true;
  } catch {
    // RE2 has the last word.
  }
  return re2Pattern(source) !== undefined;
}
