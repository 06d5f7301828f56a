import { displayPath } from '../../core/paths.ts';

/** A path as messages and findings spell it. */
export const shownPath = (path: string): string => displayPath(process.cwd(), path);

/** The same, for a command that the user may paste. */
export function shellPath(path: string): string {
  const word = shownPath(path).replace(/^-/, './-');
  return /^[\w./@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
