import { basename, dirname, extname, join } from 'node:path';
import type { FileSystem } from '../../core/file-system.ts';
import { textIfAny } from '../../core/paths.ts';
import type { FileChange } from '../../core/result.ts';
import type { SourceFile } from '../../core/source-file.ts';
import { documentsOf } from '../../syntax/yaml/documents.ts';

const MARKER_LINE = /^---(?:[ \t]*(?:\r\n?|\n|$(?!.))|[ \t]+)/gm;

/** The first object stays, and each other one moves to NAME-2.yaml and so on, with the comments above it. */
export function splitFile(file: SourceFile, files: FileSystem): FileChange | undefined {
  const documents = documentsOf(file);
  const folder = dirname(file.path);
  if (documents.some(({ fault }) => fault)) return undefined;
  // A kustomization names its files, and would lose the new ones.
  if (files.list(folder).some(({ name }) => /^kustomization(?:\.ya?ml)?$/i.test(name))) return undefined;
  const ends = documents.filter(({ value }) => value !== null).map(({ span }) => span.end);
  const [first, ...others] = ends.map((end, index) =>
    file.text.slice(ends[index - 1] ?? 0, index === ends.length - 1 ? undefined : end).replace(MARKER_LINE, ''),
  );
  if (first === undefined || first === file.text) return undefined;

  const extension = extname(file.path);
  let number = 1;
  // A file with this very text is what a split left when it was killed.
  const freeName = (text: string): string => {
    const name = `${basename(file.path, extension)}-${++number}${extension}`;
    const path = join(folder, name);
    return files.typeOf(path) && textIfAny(files, path) !== text ? freeName(text) : name;
  };
  return {
    edits: [{ start: 0, end: file.text.length, text: first }],
    newFiles: others.map((text) => ({ name: freeName(text), text })),
  };
}
