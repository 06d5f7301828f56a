// Files that are accounted for, but are not YAML to us.
import { reasonOf } from '../core/errors.ts';
import type { FileSystem } from '../core/file-system.ts';
import { decodeSource } from '../core/source-file.ts';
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
