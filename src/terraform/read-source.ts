import type { FileSystem } from '../input/file-system.ts';
import type { InputFile } from '../input/input-file.ts';
import { decodeSource } from '../input/source-file.ts';
import { reasonOf } from '../support/errors.ts';

/** A file that has no YAML documents, whatever its text. */
export function readSource(files: FileSystem, path: string): InputFile {
  try {
    return { source: decodeSource(path, files.read(path)), documents: [] };
  } catch (error) {
    return { source: { path, text: '', encoding: 'utf-8' }, documents: [], unreadable: reasonOf(error) };
  }
}
