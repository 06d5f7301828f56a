import type { FileSystem } from '../../core/file-system.ts';
import { type Json, stringAt, valueAt } from '../../core/json.ts';
import { childPath, displayPath, hasManifestExtension, textIfAny } from '../../core/paths.ts';
import { matchesGlob } from '../../model/globs.ts';
import { walk } from '../discovery/walk.ts';

const SKIP_MARK = '+argocd:skip-file-rendering';

/** The files that a source of plain manifests takes, given its `directory`. */
export function filesOfDirectory(
  files: FileSystem,
  folder: string,
  options: Json | undefined,
): { manifests: string[]; hasJsonnet: boolean } {
  const [include, exclude] = [stringAt(options, 'include'), stringAt(options, 'exclude')];
  const isLeftOut = (path: string): boolean =>
    valueAt(options, 'recurse') !== true && files.typeOf(path) === 'directory';
  const taken = [...walk(files, folder, isLeftOut)]
    .flatMap(({ path, kept }) => kept.filter(({ type }) => type === 'file').map(({ name }) => childPath(path, name)))
    .filter((path) => {
      const name = displayPath(folder, path);
      return (!include || matchesGlob(include, name)) && !(exclude && matchesGlob(exclude, name));
    });
  return {
    manifests: taken.filter((path) => hasManifestExtension(path) && !textIfAny(files, path)?.includes(SKIP_MARK)),
    hasJsonnet: taken.some((path) => path.endsWith('.jsonnet')),
  };
}
