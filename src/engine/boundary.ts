// How far a run may read: the repositories of the named paths or, where there is none, what was named.
import { dirname, join } from 'node:path';
import type { FileSystem } from '../core/file-system.ts';
import { repositoryAround, upwardsFrom } from '../core/paths.ts';
import { installAround } from '../sources/discovery/survey.ts';
import type { Source } from '../sources/source.ts';

/** A named file stands for its folder, and a part of an install, a chart or a kustomization for the whole. */
function projectAround(files: FileSystem, folder: string, sources: readonly Source[]): string {
  const marks = sources.flatMap(({ rootFiles = [] }) => rootFiles);
  const isRoot = (outer: string): boolean => marks.some((name) => files.typeOf(join(outer, name)) === 'file');
  return upwardsFrom(folder).find(isRoot) ?? installAround(files, folder) ?? folder;
}

/** A named path is the user's own choice, wherever a link takes it. */
export function rootsOf(files: FileSystem, paths: readonly string[], sources: readonly Source[]): string[] {
  const folders = new Set(paths.map((path) => (files.typeOf(path) === 'directory' ? path : dirname(path))));
  return [
    ...paths,
    ...[...folders].map((folder) => repositoryAround(files, folder) ?? projectAround(files, folder, sources)),
  ];
}
