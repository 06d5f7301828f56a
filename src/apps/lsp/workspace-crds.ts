import { diskFileSystem } from '../../core/file-system.ts';
import { hasManifestExtension, isWithin } from '../../core/paths.ts';
import { NO_CONFIG } from '../../engine/config/config.ts';
import { isCrd } from '../../schema/crds.ts';
import { crdTextOf } from '../../schema/tree-crds.ts';
import { discover } from '../../sources/discovery/discover.ts';
import { SOURCES } from '../../sources/index.ts';
import { readInputFile } from '../../syntax/input-file.ts';
import { manifestsOf } from '../../syntax/manifests.ts';

const holdsCrd = (path: string): boolean =>
  crdTextOf(diskFileSystem, path) !== undefined && manifestsOf(readInputFile(diskFileSystem, path)).some(isCrd);

function crdFilesIn(folder: string): string[] {
  if (diskFileSystem.typeOf(folder) !== 'directory') return [];
  const plans = discover(diskFileSystem, [folder], { ...NO_CONFIG, asInstallExtras: false }, SOURCES);
  return [...new Set(plans.flatMap(({ manifests }) => manifests))].filter(holdsCrd);
}

/** The files of each workspace folder that define a kind, so that an open file gets the schemas that a whole run would. */
export class WorkspaceCrds {
  private readonly byFolder = new Map<string, Set<string>>();

  /** Searches the folder the first time. */
  pathsIn(folder: string): string[] {
    const known = this.byFolder.get(folder) ?? new Set(crdFilesIn(folder));
    this.byFolder.set(folder, known);
    return [...known];
  }

  /** Returns whether the file defines a kind, or did until now. */
  update(path: string): boolean {
    const defines = hasManifestExtension(path) && holdsCrd(path);
    let defined = false;
    for (const known of this.setsAround(path)) {
      if (defines) known.add(path);
      else if (known.delete(path)) defined = true;
    }
    return defines || defined;
  }

  updateFolder(folder: string): void {
    for (const known of this.setsAround(folder)) {
      for (const path of known) if (isWithin(folder, path)) known.delete(path);
      for (const path of crdFilesIn(folder)) known.add(path);
    }
  }

  private setsAround(path: string): Set<string>[] {
    return [...this.byFolder].flatMap(([folder, known]) => (isWithin(folder, path) ? [known] : []));
  }
}
