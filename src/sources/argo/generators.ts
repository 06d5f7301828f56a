// The parameters that the list and git generators give: argoproj/argo-cd applicationset/generators.
import { posix } from 'node:path';
import { isObject, type JsonObject, listAt, objectAt, type Path, stringAt, valueAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { childPath, displayPath } from '../../core/paths.ts';
import { matchesGlob } from '../../model/globs.ts';
import { readInputFile } from '../../syntax/input-file.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import { readEmbedded } from '../../syntax/yaml/embedded.ts';
import { walk } from '../discovery/walk.ts';
import type { Surroundings } from '../gitops/controller.ts';
import { originAt } from './origin.ts';
import { fill, normalised } from './parameters.ts';

const listing = memoize(({ builder, repository: { top } }: Surroundings) =>
  [...walk(builder.files, top, () => false)].flatMap(({ path, kept }) =>
    kept.map(({ name, type }) => ({ name: displayPath(top, childPath(path, name)), type })),
  ),
);

/** In both forms: `.path.basename` of Go templates, and `path.basename` of the older ones. */
function pathParameters(folder: string, isGo: boolean, filename?: string): JsonObject {
  const [segments, basename] = [folder.split('/'), posix.basename(folder)];
  const names = {
    basename,
    basenameNormalized: normalised(basename),
    ...(filename && { filename, filenameNormalized: normalised(filename) }),
  };
  if (isGo) return { path: { path: folder, segments, ...names } };
  return Object.fromEntries([
    ['path', folder],
    ...Object.entries(names).map(([key, value]) => [`path.${key}`, value]),
    ...segments.map((segment, index) => [`path[${index}]`, segment]),
  ]);
}

function fromGit(set: Manifest, at: Path, isGo: boolean, surroundings: Surroundings): JsonObject[] | undefined {
  const { repository, builder } = surroundings;
  const git = objectAt(set.value, ...at);
  const [list, type] = listAt(git, 'directories').length > 0 ? ['directories', 'directory'] : ['files', 'file'];
  const patterns = listAt(git, list).map((one) => ({
    glob: stringAt(one, 'path') ?? '',
    excludes: valueAt(one, 'exclude') === true,
  }));
  const origin = originAt(set, at);
  for (const { glob, excludes } of patterns)
    if (!excludes) repository.witness(origin, glob.replace(/[^/]*[*?[].*/, ''));
  if (!repository.is(origin)) return undefined;
  // Files are matched as git does, for which `*` passes a slash.
  const names = listing(surroundings)
    .filter((entry) => {
      const matching =
        entry.type === type
          ? patterns.filter(({ glob }) =>
              matchesGlob(type === 'file' ? glob : glob.replace(/\*+/g, '*'), entry.name, type === 'directory'),
            )
          : [];
      return matching.length > 0 && !matching.some(({ excludes }) => excludes);
    })
    .map(({ name }) => name);
  const prefix = stringAt(git, 'pathParamPrefix');
  const prefixed = (parameters: JsonObject): JsonObject => (prefix ? { [prefix]: parameters } : parameters);
  const found = names.flatMap((name): JsonObject[] => {
    if (type === 'directory') return [prefixed(pathParameters(name, isGo))];
    const content = readInputFile(builder.files, childPath(repository.top, name)).documents[0]?.value ?? {};
    const path = prefixed(pathParameters(posix.dirname(name), isGo, posix.basename(name)));
    return [content]
      .flat()
      .filter(isObject)
      .map((own) => ({ ...own, ...path }));
  });
  const values = objectAt(git, 'values');
  return values ? found.map((parameters) => ({ ...parameters, values: fill(values, parameters, isGo) })) : found;
}

/** Undefined for a generator that asks a cluster, a forge or a plugin, or that combines or selects. */
export function parametersOf(
  set: Manifest,
  at: Path,
  isGo: boolean,
  surroundings: Surroundings,
): JsonObject[] | undefined {
  const generator = objectAt(set.value, ...at);
  if (!generator || generator.selector) return undefined;
  if (generator.git) return fromGit(set, [...at, 'git'], isGo, surroundings);
  if (!generator.list) return undefined;
  const inText = readEmbedded(set, [...at, 'list', 'elementsYaml']).flatMap(({ value }) => listAt(value));
  return [...listAt(generator, 'list', 'elements'), ...inText].filter(isObject);
}
