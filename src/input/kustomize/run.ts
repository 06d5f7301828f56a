import { join, parse, relative, resolve, sep } from 'node:path';
import type { FileSystem } from '../file-system.ts';
import { findProgram, type Outcome } from '../render/program.ts';
import { runStaged } from '../render/stage.ts';
import type { Sources } from './sources.ts';

export interface Kustomize {
  path: string;
  command: string;
}

const PROGRAMS = [
  ['kustomize', 'build'],
  ['kubectl', 'kustomize'],
  ['oc', 'kustomize'],
] as const;

export function findKustomize(): Kustomize | undefined {
  for (const [name, command] of PROGRAMS) {
    const path = findProgram(name);
    if (path) return { path, command };
  }
  return undefined;
}

const TREE = 'tree';
const WRAPPER = 'wrapper';

/** The copy keeps whole paths, so that no `..` can lead out of it. */
const staged = (path: string): string => join(TREE, relative(parse(path).root, path));

/** The user's file for a path in an origin annotation, which is relative to the wrapper. */
export function originPath(origin: string, { build }: Sources): string {
  return resolve(parse(build.root.folder).root, relative(TREE, join(WRAPPER, origin)));
}

/** The root is built through a wrapper that asks for origin annotations, so that its own text need not change. */
export function runKustomize({ path, command }: Kustomize, sources: Sources, files: FileSystem): Promise<Outcome> {
  const { root, references } = sources.build;
  const wrapper = {
    resources: [join('..', staged(root.folder)).split(sep).join('/')],
    buildMetadata: ['originAnnotations'],
  };
  function* copies(): Iterable<[string, string | Uint8Array]> {
    yield [join(WRAPPER, 'kustomization.yaml'), JSON.stringify(wrapper)];
    for (const file of sources.files.keys()) yield [staged(file), files.read(file)];
  }
  const links = references
    .filter(({ from, written, target }) => resolve(from, written) !== target)
    .map(({ from, written, target }): [string, string] => [staged(resolve(from, written)), staged(target)]);
  return runStaged(path, [command, WRAPPER, '--load-restrictor', 'LoadRestrictionsNone'], { files: copies(), links });
}
