// What Ignition asks of paths and labels.
import { posix } from 'node:path';
import { type Field, quote } from '../../../src/rule-api/index.ts';
import { cannotRender } from './effects.ts';

export const cleaned = (path: string): string => posix.normalize(path).replace(/(?<=.)\/$/, '');

/** Says whether all is well. */
export function checkPath(field: Field): boolean {
  const path = field.text;
  if (!path) field.report(`This entry has no ${field.name}.`, { effect: cannotRender('path not specified') });
  else if (!path.startsWith('/'))
    field.report(`The path ${quote(path)} is relative.`, {
      help: 'Write the full path, starting with /.',
      effect: cannotRender('path not absolute'),
    });
  return path.startsWith('/');
}

/** Spec 3 also wants it in its simplest form. */
export function checkCleanPath(field: Field): boolean {
  if (!checkPath(field)) return false;
  const [path, simplest] = [field.text, cleaned(field.text)];
  if (simplest !== path)
    field.report(`The path ${quote(path)} is not in its simplest form.`, {
      help: `Write ${quote(simplest)}.`,
      effect: cannotRender('path is not fully simplified'),
    });
  return simplest === path;
}

export function checkLabel(label: Field, longest: number, holder: string): void {
  label.expect((text) => Buffer.byteLength(text) <= longest, `have at most ${longest} bytes on ${holder}`, {
    help: 'Shorten the label.',
  });
}
