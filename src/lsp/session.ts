// Checks the cluster around a file, and keeps the editor's diagnostics in step with the results.
import { dirname, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Connection, MessageType, type TextDocuments } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { check } from '../engine/check.ts';
import type { Finding } from '../engine/result.ts';
import type { FileSystem } from '../input/file-system.ts';
import { printable } from '../report/printable.ts';
import { groupBy } from '../support/collections.ts';
import { NothingToCheck, reasonOf } from '../support/errors.ts';
import type { Shown } from './code-actions.ts';
import { diagnosticOf, mirrorsOf } from './diagnostics.ts';
import { WorkspaceCrds } from './workspace-crds.ts';
import { WorkspaceFiles } from './workspace-files.ts';

export interface SessionSettings {
  folders: readonly string[];
  /** Only then may kustomize and helm be run. */
  trusted: boolean;
  release?: string;
}

export const pathOf = (uri: string): string | undefined => (uri.startsWith('file:') ? fileURLToPath(uri) : undefined);

const isCheckable = (path: string): boolean =>
  /\.(?:ya?ml|json|tf|tfvars)$/i.test(path) && !/[\\/]preflint\.ya?ml$/.test(path);

export class Session {
  private readonly connection: Connection;
  private readonly documents: TextDocuments<TextDocument>;
  private readonly settings: SessionSettings;
  private readonly files = new WorkspaceFiles();
  private readonly crds: WorkspaceCrds;
  private readonly shown = new Map<string, Shown[]>();
  private readonly waiting = new Set<string>();
  private work: Promise<void> = Promise.resolve();
  private lastComplaint: string | undefined;

  constructor(connection: Connection, documents: TextDocuments<TextDocument>, settings: SessionSettings) {
    this.connection = connection;
    this.documents = documents;
    this.settings = settings;
    this.crds = new WorkspaceCrds(settings.folders);
  }

  /** Checks run one at a time, so that a slow one cannot overwrite the result of a newer one. */
  request(path: string): void {
    if (!isCheckable(path)) return;
    this.waiting.add(path);
    this.work = this.work.then(() => (this.waiting.delete(path) ? this.checkAround(path) : undefined));
  }

  /** After a change whose reach is unknown, such as one to the config. */
  requestAll(): void {
    for (const path of [...Object.keys(this.openTexts()), ...this.shown.keys()]) this.request(path);
  }

  changedOnDisk(path: string): void {
    this.files.forget(path);
    this.crds.update(path);
  }

  saved(path: string): void {
    this.crds.update(path);
    if (isCheckable(path) && !this.crds.paths().includes(path)) this.request(path);
    else this.requestAll();
  }

  async shownIn(path: string): Promise<readonly Shown[]> {
    await this.work;
    return this.shown.get(path) ?? [];
  }

  private openTexts(): Record<string, string> {
    return Object.fromEntries(
      this.documents
        .all()
        .flatMap((document) => [pathOf(document.uri) ?? []].flat().map((path) => [path, document.getText()])),
    );
  }

  /** The editor's own spelling, where it has given one. */
  private uriOf(path: string): string {
    return this.documents.keys().find((uri) => pathOf(uri) === path) ?? pathToFileURL(path).href;
  }

  private async checkAround(path: string): Promise<void> {
    const { folders, trusted, release } = this.settings;
    const cwd = folders.find((folder) => path.startsWith(folder + sep)) ?? dirname(path);
    const files = this.files.view(this.openTexts());
    const covered = new Set([path]);
    // A request that comes in from here on may be for newer text than this check has seen.
    const alreadyWaiting = [...this.waiting];
    for (const other of alreadyWaiting) this.waiting.delete(other);
    try {
      const options = {
        cwd,
        files,
        release,
        paths: [path],
        render: trusted,
        wholeClusters: true,
        changes: true,
        crdFiles: this.crds.paths(),
      };
      const result = files.typeOf(path) ? await check({ ...options, onFile: (file) => covered.add(file) }) : undefined;
      this.lastComplaint = undefined;
      for (const fault of result?.internalFaults ?? []) this.connection.console.error(printable(fault));
      this.publish(result?.findings ?? [], covered, cwd, files);
    } catch (error) {
      if (error instanceof NothingToCheck) this.publish([], covered, cwd, files);
      else this.complain(reasonOf(error));
    }
    for (const other of alreadyWaiting) if (!covered.has(other)) this.waiting.add(other);
  }

  private publish(findings: readonly Finding[], covered: ReadonlySet<string>, cwd: string, files: FileSystem): void {
    const byPath = groupBy([...findings, ...findings.flatMap(mirrorsOf)], ({ file }) => resolve(cwd, file));
    const [trigger = ''] = covered;
    const stale = [...this.shown.keys()].filter((path) => covered.has(path) || !files.typeOf(path));
    for (const path of new Set([...byPath.keys(), ...stale, trigger])) {
      const shown = (byPath.get(path) ?? []).map((finding) => ({
        finding,
        diagnostic: diagnosticOf(finding, cwd, (other) => this.uriOf(other)),
      }));
      if (shown.length > 0) this.shown.set(path, shown);
      else this.shown.delete(path);
      void this.connection.sendDiagnostics({
        uri: this.uriOf(path),
        diagnostics: shown.map(({ diagnostic }) => diagnostic),
      });
    }
  }

  /** Once, rather than at every keystroke. */
  private complain(message: string): void {
    if (message !== this.lastComplaint)
      void this.connection.sendNotification('window/showMessage', {
        type: MessageType.Error,
        message: `preflint: ${printable(message)}`,
      });
    this.lastComplaint = message;
  }
}
