// Checks the cluster around a file, and keeps the editor's diagnostics in step with the results.
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Connection, MessageType, type TextDocuments } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { NothingToCheck, reasonOf, UsageError } from '../../core/errors.ts';
import { diskFileSystem, type FileSystem } from '../../core/file-system.ts';
import type { CheckOptions } from '../../core/options.ts';
import { upwardsFrom } from '../../core/paths.ts';
import { parseKubernetesVersion, type Release, readRelease } from '../../core/releases.ts';
import type { ClusterSummary } from '../../core/result.ts';
import { printable } from '../../report/printable.ts';
import { check } from '../check.ts';
import { Board, type Outcome, outcomeOf } from './board.ts';
import type { Shown } from './code-actions.ts';
import type { Cursor } from './cursor.ts';
import { documentShape } from './document-shape.ts';
import { isCheckable, isInput, isInToolFolder, pathOf } from './paths.ts';
import type { Shape } from './shapes.ts';
import { WorkspaceCrds } from './workspace-crds.ts';
import { WorkspaceFiles } from './workspace-files.ts';

export interface SessionSettings {
  folders: readonly string[];
  /** Only then may kustomize and helm be run. */
  trusted: boolean;
  release?: string;
}

const BUILT: readonly string[] = ['chart', 'kustomization'];

export class Session {
  private readonly connection: Connection;
  private readonly documents: TextDocuments<TextDocument>;
  private settings: SessionSettings;
  private readonly files = new WorkspaceFiles();
  private readonly crds = new WorkspaceCrds();
  private readonly board: Board;
  private readonly waiting = new Set<string>();
  private work: Promise<void> = Promise.resolve();
  private lastComplaint: string | undefined;
  private hasToldOfTrust = false;
  /** What each file was last checked as. */
  private readonly releases = new Map<string, Release | undefined>();

  constructor(connection: Connection, documents: TextDocuments<TextDocument>, settings: SessionSettings) {
    this.connection = connection;
    this.documents = documents;
    this.settings = settings;
    this.board = new Board(connection, (path) => this.uriOf(path));
  }

  /** Checks run one at a time, so that a slow one cannot overwrite the result of a newer one. */
  request(path: string): void {
    if (!isCheckable(path) && this.board.shownIn(path).length === 0) return;
    this.waiting.add(path);
    this.work = this.work.then(() => (this.waiting.delete(path) ? this.update(path) : undefined));
  }

  /** After a change whose reach is unknown, such as one to the config. */
  private requestAll(): void {
    for (const path of [...Object.keys(this.openTexts()), ...this.board.paths()]) this.request(path);
  }

  /** For a file that was saved, or closed so that the disk counts again. */
  checkNow(path: string): void {
    const definesKinds = this.crds.update(path);
    this.request(path);
    const reachesFurther = definesKinds || !isCheckable(path) || !diskFileSystem.typeOf(path);
    if (reachesFurther && isInput(path)) this.requestAll();
  }

  /** An editor reports a folder that is moved or deleted, but not the files in it. */
  changedOnDisk(paths: readonly string[]): void {
    const watched = paths.filter((path) => !isInToolFolder(path));
    const files = watched.filter(isInput);
    const folders = watched.filter(
      (path) => !isInput(path) && (diskFileSystem.typeOf(path) === 'directory' || this.files.hasReadBelow(path)),
    );
    for (const path of files) {
      this.files.forget(path);
      this.crds.update(path);
    }
    for (const path of folders) this.crds.updateFolder(path);
    if (files.length + folders.length > 0) this.requestAll();
  }

  changeFolders(added: readonly string[], removed: readonly string[]): void {
    const folders = [...this.settings.folders.filter((folder) => !removed.includes(folder)), ...added];
    this.settings = { ...this.settings, folders };
    this.requestAll();
  }

  async shownIn(path: string): Promise<readonly Shown[]> {
    await this.work;
    return this.board.shownIn(path);
  }

  private openTexts(): Record<string, string> {
    const texts: Record<string, string> = {};
    for (const document of this.documents.all()) {
      const path = pathOf(document.uri);
      if (path) texts[path] = document.getText();
    }
    return texts;
  }

  /** The editor's own spelling, where it has given one. */
  private uriOf(path: string): string {
    return this.documents.keys().find((uri) => pathOf(uri) === path) ?? pathToFileURL(path).href;
  }

  private async update(path: string): Promise<void> {
    const files = this.files.view(this.openTexts());
    for (const shown of this.board.paths()) if (!files.typeOf(shown)) this.board.clear(shown);
    if (!files.typeOf(path)) return;
    // A request that comes in from here on may be for newer text than this check has seen.
    const alreadyWaiting = new Set(this.waiting);
    this.waiting.clear();
    try {
      const outcome = await this.outcomeAround([path], files, alreadyWaiting);
      this.board.publish(outcome, path);
      this.lastComplaint = undefined;
      for (const covered of outcome.findings.keys()) alreadyWaiting.delete(covered);
    } catch (error) {
      // What was found under other settings, or in older text, may no longer hold.
      this.board.clear(path);
      this.complain(reasonOf(error));
    }
    for (const other of alreadyWaiting) this.waiting.add(other);
  }

  /** Widens the check until it has the last word on each file whose diagnostics, or whose turn, it takes. */
  private async outcomeAround(paths: string[], files: FileSystem, waiting: ReadonlySet<string>): Promise<Outcome> {
    const outcome = await this.outcomeOn(paths, files);
    const sharesFiles = outcome.clusters.some((cluster) => cluster.startsWith('kustomization '));
    const further = [
      ...this.board.alsoAffectedBy(outcome),
      ...(sharesFiles ? [...waiting].filter((path) => outcome.findings.has(path)) : []),
    ].filter((path) => !paths.includes(path));
    return further.length > 0 ? this.outcomeAround([...paths, ...further], files, waiting) : outcome;
  }

  private optionsFor(paths: readonly string[], files: FileSystem): CheckOptions & { cwd: string } {
    const { folders, trusted, release } = this.settings;
    const [first = ''] = paths;
    const folder = upwardsFrom(first).findLast((outer) => folders.includes(outer));
    const crdFiles = folder ? this.crds.pathsIn(folder) : [];
    return { cwd: folder ?? dirname(first), files, release, paths, render: trusted, allow: folders, crdFiles };
  }

  /** Undefined too where the config is broken, which a check has said already. */
  async shapeOf(path: string, cursor: Cursor): Promise<Shape | undefined> {
    const options = this.optionsFor([path], this.files.view(this.openTexts()));
    return documentShape(path, cursor, options, this.releases.get(path)).catch((error: unknown) => {
      if (error instanceof UsageError) return undefined;
      throw error;
    });
  }

  private async outcomeOn(paths: readonly string[], files: FileSystem): Promise<Outcome> {
    const options = this.optionsFor(paths, files);
    const covered = new Set(paths);
    const result = await check({
      ...options,
      session: this,
      wholeClusters: true,
      changes: true,
      onFile: (file) => covered.add(file),
    }).catch((error: unknown) => {
      if (error instanceof NothingToCheck) return undefined;
      throw error;
    });
    for (const fault of result?.internalFaults ?? []) this.connection.console.error(printable(fault));
    this.takeNoteOf(result?.clusters ?? [], covered);
    return outcomeOf(result, covered, options.cwd);
  }

  private takeNoteOf(clusters: readonly ClusterSummary[], covered: Iterable<string>): void {
    const [{ release = '', distribution = 'talos' } = {}] = clusters;
    const detected =
      distribution === 'talos'
        ? undefined
        : distribution === 'kubernetes'
          ? parseKubernetesVersion(release)
          : readRelease(release);
    for (const path of covered) this.releases.set(path, detected);
    if (this.hasToldOfTrust || this.settings.trusted || !clusters.some(({ layout }) => BUILT.includes(layout))) return;
    this.hasToldOfTrust = true;
    this.tell(
      MessageType.Info,
      'This workspace is not trusted, so charts and kustomizations are not rendered. Only what is complete as written is checked.',
    );
  }

  private tell(type: MessageType, message: string): void {
    void this.connection.sendNotification('window/showMessage', { type, message: `preflint: ${printable(message)}` });
  }

  /** Once, rather than at every keystroke. */
  private complain(message: string): void {
    if (message !== this.lastComplaint) this.tell(MessageType.Error, message);
    this.lastComplaint = message;
  }
}
