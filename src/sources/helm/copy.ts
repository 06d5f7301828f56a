import { dirname, join, resolve } from 'node:path';
import type { FileSystem } from '../../core/file-system.ts';
import { type Json, listAt, objectAt, stringAt } from '../../core/json.ts';
import { isWithin, realPathOf, repositoryAround } from '../../core/paths.ts';
import { readInputFile } from '../../syntax/input-file.ts';
import { CHART_FILE, filesOfChart } from './chart-files.ts';

/** The copy of a chart that helm is given. */
export interface ChartCopy {
  /** The user's file for each name in the copy. */
  files: Map<string, string>;
  /** Files with another text in the copy. */
  rewritten: Map<string, string>;
  /** The folder in the copy of each chart, by the path that helm prints for it, such as `shop/charts/cache`. */
  folders: Map<string, string>;
  /** The dependencies that would have to be downloaded, which the copy goes without. */
  absent: string[];
}

const DEEPEST_DEPENDENCY = 8;

const firstValueOf = (files: FileSystem, path: string | undefined): Json =>
  (path && readInputFile(files, path).documents.find(({ value }) => value !== null)?.value) || null;

function addChart(disk: FileSystem, copy: ChartCopy, folder: string, prefix: string, titles: readonly string[]): void {
  const repository = repositoryAround(disk, folder);
  const isInside = (path: string): boolean =>
    !repository || isWithin(realPathOf(disk, repository), realPathOf(disk, path));
  const names = filesOfChart(disk, folder).filter((name) => isInside(join(folder, name)));
  for (const name of names) copy.files.set(prefix + name, join(folder, name));
  for (const title of titles) copy.folders.set(title, prefix);
  if (prefix.split('/').length > 2 * DEEPEST_DEPENDENCY) return;

  const holder = names.includes('requirements.yaml') ? 'requirements.yaml' : CHART_FILE;
  const declaration = objectAt(firstValueOf(disk, join(folder, holder))) ?? {};
  const dependencies = listAt(declaration, 'dependencies');
  const subcharts = new Map(
    names
      .filter((name) => /^charts\/[^/]+\/Chart\.yaml$/.test(name))
      .map((name) => [stringAt(firstValueOf(disk, join(folder, name)), 'name'), dirname(name)]),
  );
  const addSubchart = (name: string, from: string, to: string): void => {
    const aliases = dependencies
      .filter((one) => stringAt(one, 'name') === name)
      .flatMap((one) => stringAt(one, 'alias') ?? []);
    addChart(
      disk,
      copy,
      from,
      `${prefix}${to}/`,
      titles.flatMap((title) => [name, ...aliases].map((one) => `${title}/charts/${one}`)),
    );
  };
  for (const [name, path] of subcharts) if (name) addSubchart(name, join(folder, path), path);

  const available = dependencies.filter((dependency) => {
    const name = stringAt(dependency, 'name') ?? '';
    if (subcharts.has(name) || names.some((file) => file.startsWith(`charts/${name}-`) && file.endsWith('.tgz')))
      return true;
    const source = stringAt(dependency, 'repository');
    const local = source?.startsWith('file://') ? resolve(folder, source.slice('file://'.length)) : undefined;
    const isLocal =
      local !== undefined &&
      local !== folder &&
      /^\w[\w.-]*$/.test(name) &&
      isInside(local) &&
      disk.typeOf(join(local, CHART_FILE)) === 'file';
    if (isLocal) addSubchart(name, local, `charts/${name}`);
    else copy.absent.push(name);
    return isLocal;
  });
  if (available.length < dependencies.length)
    copy.rewritten.set(prefix + holder, JSON.stringify({ ...declaration, dependencies: available }));
}

export function copyOfChart(disk: FileSystem, root: string, name: string): ChartCopy {
  const copy: ChartCopy = { files: new Map(), rewritten: new Map(), folders: new Map(), absent: [] };
  addChart(disk, copy, root, '', [name]);
  return copy;
}

/** The user's file for a template as helm names it. One inside an archive has none. */
export function fileOfTemplate({ files, folders }: ChartCopy, template: string): string | undefined {
  const index = template.indexOf('/templates/');
  const folder = folders.get(template.slice(0, index));
  return folder === undefined ? undefined : files.get(folder + template.slice(index + 1));
}
