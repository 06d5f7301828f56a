// Files that are accounted for, but are not YAML to us.
import { reasonOf } from '../core/errors.ts';
import type { FileSystem } from '../core/file-system.ts';
import { decodeSource } from '../core/source-file.ts';
import { OUTSIDE } from './confined-files.ts';
import { type InputFile, unreadableFile } from './input-file.ts';

export function readUnparsed(files: FileSystem, path: string): InputFile {
  try {
    return { source: decodeSource(path, files.read(path)), documents: [] };
  } catch (error) {
    return unreadableFile(path, reasonOf(error));
  }
}

export const isFaulty = ({ unreadable, documents }: InputFile): boolean =>
  unreadable !== undefined || documents.some(({ fault }) => fault);

export const NO_PARSER = 'the Terraform parser could not get its memory';

/** Whether preflint passed over a file, as against its reader being unable to read it. */
export const isLeftOut = ({ unreadable = '' }: InputFile): boolean =>
  unreadable === NO_PARSER || unreadable.includes(OUTSIDE);
