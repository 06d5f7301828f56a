// Files that are accounted for, but are not YAML to us.
import { reasonOf } from '../core/errors.ts';
import type { FileSystem } from '../core/file-system.ts';
import { decodeSource } from '../core/source-file.ts';
import type { Unopened } from '../sources/discovery/discover.ts';
import type { InputFile } from './input-file.ts';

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
