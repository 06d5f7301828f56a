// The patterns of Go's path.Match and gobwas/glob, as Argo CD uses them.
import { re2Pattern } from '../schema/custom/patterns.ts';

const TOKEN = /\*\*+|\[[^\]]+\]|\\.|./gs;

/** With `bySegment`, only `**` passes a slash. A pattern that is malformed matches nothing. */
export function matchesGlob(pattern: string, text: string, bySegment = false): boolean {
  const special = pattern.search(/[*?[{\\]/);
  if (special < 0) return pattern === text;
  if (!text.startsWith(pattern.slice(0, special).replace(/[,}].*/s, ''))) return false;
  const any = bySegment ? '[^/]' : '.';
  const tokens = new Map([
    ['*', `${any}*`],
    ['?', any],
    ['{', '(?:'],
    ['}', ')'],
    [',', pattern.includes('{') ? '|' : ','],
  ]);
  const source = pattern.replace(TOKEN, (token) => {
    if (token.startsWith('**')) return '.*';
    if (token.length > 2 && token.startsWith('[')) return token.replace(/^\[!/, '[^');
    return tokens.get(token) ?? token.slice(-1).replace(/[.+*?^$|(){}[\]\\]/, '\\$&');
  });
  return re2Pattern(`^(?:${source})$`)?.test(text) ?? false;
}
