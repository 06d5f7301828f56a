import { NO_CONFIG } from '../engine/config/config.ts';
import { discover } from '../input/discover.ts';
import { diskFileSystem } from '../input/file-system.ts';
import { crdCandidates, isCrd } from '../schema/crds.ts';

const holdsCrd = (path: string): boolean => [...crdCandidates(diskFileSystem, [path])].some(isCrd);

/** The files of a workspace that may define a kind, so that an open file gets the schemas that a whole run would. */
export class WorkspaceCrds {
  private readonly folders: readonly string[];
  private known: Set<string> | undefined;

  constructor(folders: readonly string[]) {
    this.folders = folders;
  }

  /** Searches the workspace the first time. */
  paths(): string[] {
    this.known ??= new Set(this.candidates().filter(holdsCrd));
    return [...this.known];
  }

  update(path: string): void {
    if (/\.(?:ya?ml|json)$/.test(path) && holdsCrd(path)) this.known?.add(path);
    else this.known?.delete(path);
  }

  private candidates(): string[] {
    const folders = this.folders.filter((folder) => diskFileSystem.typeOf(folder) === 'directory');
    return discover(diskFileSystem, folders, { ...NO_CONFIG, asInstallExtras: false }).flatMap(
      ({ manifests }) => manifests,
    );
  }
}
