// The patterns of Go's path.Match and gobwas/glob, as Argo CD uses them.
import { re2Pattern } from '../schema/custom/patterns.ts';

const TOKEN = /\*\*+|\[[^\]]+\]|\\.|./gs;

/** With `bySegment`, only `**` passes a slash. A pattern that is malformed matches nothing. */
export function matchesGlob(pattern: string, text: string, bySegment = false): boolean {
  if (!/[*?[{\\]/.test(pattern)) return pattern === text;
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
