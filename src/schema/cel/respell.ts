// Respells what cel-go reads and cel-js does not: `.5`, `[?x]` and `{?k: v}`.

/** `?x` becomes `MARKER ? 0 : x`, since a condition's last branch reaches exactly as far as an entry does. */
export const OPTIONAL_MARKER = '__optional_entry__';

const TOKEN =
  /\/\/[^\n]*|[bB]?[rR]('''|"""|'|").*?(?:\1|$)|('''|"""|'|")(?:\\.|[^\\])*?(?:\2|\\?$)|\d+\.\d+|\.\d+|\w+|\S/gs;

const endsOperand = (token: string): boolean => token !== 'in' && /[\w'")\]}]$/.test(token);

export function respell(source: string): string {
  let [beforeLast, last] = ['', ''];
  return source.replace(TOKEN, (token) => {
    if (token.startsWith('//')) return token;
    // After an operand, `[?` is an optional index.
    const startsEntry = last === ',' || last === '{' || (last === '[' && !endsOperand(beforeLast));
    const startsNumber = /^\.\d/.test(token) && !endsOperand(last);
    [beforeLast, last] = [last, token];
    if (token === '?' && startsEntry) return `${OPTIONAL_MARKER} ? 0 : `;
    return startsNumber ? ` 0${token}` : token;
  });
}
