import { reasonOf } from '../../core/errors.ts';
import type { FileSystem } from '../../core/file-system.ts';
import { decodeSource } from '../../core/source-file.ts';
import type { InputFile } from '../../syntax/input-file.ts';

/** A file that has no YAML documents, whatever its text. */
export function readSource(files: FileSystem, path: string): InputFile {
  try {
    return { source: decodeSource(path, files.read(path)), documents: [] };
  } catch (error) {
    return { source: { path, text: '', encoding: 'utf-8' }, documents: [], unreadable: reasonOf(error) };
  }
}
