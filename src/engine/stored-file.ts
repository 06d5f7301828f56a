// Reads the files in which users keep settings for preflint: the config and the baseline.

import { UsageError } from '../core/errors.ts';
import type { FileSystem } from '../core/file-system.ts';
import type { Path } from '../core/json.ts';
import { displayPath } from '../core/paths.ts';
import { positionOf } from '../core/positions.ts';
import type { Span } from '../core/source-file.ts';
import { readInputFile } from '../syntax/input-file.ts';
import type { YamlDocument } from '../syntax/yaml/documents.ts';

export interface StoredFile {
  document: YamlDocument;
  /** A message with the place of `path` in front of it. */
  placed(path: Path, message: string, part?: 'key'): string;
}

export function readStoredFile(files: FileSystem, cwd: string, path: string): StoredFile {
  const name = displayPath(cwd, path);
  if (files.typeOf(path) !== 'file') throw new UsageError(`Cannot find the file ${name}.`);
  const { documents, unreadable } = readInputFile(files, path);
  const at = ({ file, start }: Span, message: string): string => {
    const { line, column } = positionOf(file, start);
    return `${name}:${line}:${column}: ${message}`;
  };
  const [document = documents[0], second] = documents.filter(({ value, fault }) => value !== null || fault);
  if (!document) throw new UsageError(`Cannot read ${name}: ${unreadable}.`);
  if (document.fault) throw new UsageError(at(document.fault.span, `${document.fault.message} ${document.fault.help}`));
  if (second) throw new UsageError(at(second.span, 'A second document would be ignored. Merge it into the first.'));
  const placed: StoredFile['placed'] = (steps, message, part) => at(document.locate(steps, part), message);
  const repeat = document.repeatedKeys.find(({ merged }) => !merged);
  if (repeat)
    throw new UsageError(
      placed(repeat.path, 'This key is written twice, so the first would be lost. Merge the two.', 'key'),
    );
  return { document, placed };
}
