// How a chart is laid out. Names are relative to the chart, with `/`.
import { join } from 'node:path';
import type { DirectoryEntry, FileSystem } from '../../core/file-system.ts';
import { hasManifestExtension, isWithin, realPathOf } from '../../core/paths.ts';
import { sortedEntries } from '../../model/install-directory.ts';

export const CHART_FILE = 'Chart.yaml';
export const VALUES_FILE = 'values.yaml';

function entriesIfAny(files: FileSystem, folder: string): DirectoryEntry[] {
  try {
    return sortedEntries(files, folder);
  } catch {
    // Discovery reports a folder that cannot be listed.
    return [];
  }
}

/** Every regular file, since a template can read any of them. */
export function filesOfChart(files: FileSystem, folder: string, above: readonly string[] = []): string[] {
  const realPath = realPathOf(files, folder);
  if (above.some((outer) => isWithin(realPath, outer))) return [];
  return entriesIfAny(files, folder).flatMap(({ name, type }) => {
    if (type === 'file') return [name];
    if (type !== 'directory' || name.startsWith('.') || name === 'node_modules') return [];
    return filesOfChart(files, join(folder, name), [...above, realPath]).map((inner) => `${name}/${inner}`);
  });
}

/** What helm itself reads, as against files that only a template may ask for. */
export function isChartSource(name: string): boolean {
  if (!hasManifestExtension(name) && !name.endsWith('.tpl')) return false;
  return /^(?:templates|charts|crds)\/|^(?:Chart|requirements)\.yaml$|^values[^/]*$/.test(name);
}

/** CRDs are installed as they are written. */
export const isCrdFile = (name: string): boolean => name.startsWith('crds/') && hasManifestExtension(name);
