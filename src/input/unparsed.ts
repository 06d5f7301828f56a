// Files that are accounted for, but are not YAML to us.
import { reasonOf } from '../support/errors.ts';
import type { Unopened } from './discover.ts';
import type { FileSystem } from './file-system.ts';
import type { InputFile } from './input-file.ts';
import { decodeSource } from './source-file.ts';

export const unopenedInput = ({ path, reason }: Unopened): InputFile => ({
  source: { path, text: '', encoding: 'utf-8' },
  documents: [],
  unreadable: reason,
});

export function readUnparsed(files: FileSystem, path: string): InputFile {
  try {
    return { source: decodeSource(path, files.read(path)), documents: [] };
  } catch (error) {
    return unopenedInput({ path, reason: reasonOf(error) });
  }
}

export const isFaulty = ({ unreadable, documents }: InputFile): boolean =>
  unreadable !== undefined || documents.some(({ fault }) => fault);
