import { library } from '../../support/libraries.ts';

export interface Pattern {
  test(text: string): boolean;
}

const compiled = new Map<string, Pattern | undefined>();

function compile(source: string): Pattern | undefined {
  try {
    const pattern = library('re2js').RE2JS.compile(source);
    return { test: (text) => pattern.matcher(text).find() };
  } catch {
    return undefined;
  }
}

/** A pattern as Go reads it, or undefined where Go would refuse it. RE2 cannot hang, as a JavaScript RegExp can. */
export function re2Pattern(source: string): Pattern | undefined {
  if (!compiled.has(source)) compiled.set(source, compile(source));
  return compiled.get(source);
}
