import {
  CodeActionKind,
  createConnection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { stringAt, valueAt } from '../input/json.ts';
import { packageVersion } from '../support/package.ts';
import { codeActions } from './code-actions.ts';
import { pathOf, Session, type SessionSettings } from './session.ts';

const TYPING_PAUSE_MILLISECONDS = 250;

function settingsOf({ workspaceFolders, rootUri, initializationOptions }: InitializeParams): SessionSettings {
  const uris = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
  return {
    folders: uris.flatMap((uri) => pathOf(uri) ?? []),
    trusted: valueAt(initializationOptions, 'trusted') === true,
    release: stringAt(initializationOptions, 'release') || undefined,
  };
}

/** Serves the Language Server Protocol on standard input and output. */
export function serve(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  let session = new Session(connection, documents, { folders: [], trusted: false });
  let client: InitializeParams['capabilities'] = {};
  const pauses = new Map<string, NodeJS.Timeout>();
  const opening = new Set<string>();

  /** Runs `act` for a file, in place of any check that was waiting for a pause in typing. */
  const now = (uri: string, act: (path: string) => void): void => {
    clearTimeout(pauses.get(uri));
    pauses.delete(uri);
    const path = pathOf(uri);
    if (path) act(path);
  };
  const checkNow = (uri: string): void => now(uri, (path) => session.request(path));

  connection.onInitialize((params) => {
    session = new Session(connection, documents, settingsOf(params));
    client = params.capabilities;
    const codeActionKinds = [CodeActionKind.QuickFix, CodeActionKind.SourceFixAll];
    return {
      serverInfo: { name: 'preflint', version: packageVersion() },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        codeActionProvider: client.textDocument?.codeAction?.codeActionLiteralSupport ? { codeActionKinds } : false,
      },
    };
  });
  connection.onInitialized(() => {
    if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = [{ globPattern: '**/*.{yaml,yml,json,tf,tfvars}' }];
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch(() => connection.console.warn('The editor does not report changes on disk.'));
  });

  // Opening a file is also announced as a change, which then needs no pause.
  documents.onDidOpen(({ document }) => opening.add(document.uri));
  documents.onDidChangeContent(({ document: { uri } }) => {
    clearTimeout(pauses.get(uri));
    if (opening.delete(uri)) checkNow(uri);
    else pauses.set(uri, setTimeout(checkNow, TYPING_PAUSE_MILLISECONDS, uri));
  });
  documents.onDidSave(({ document }) => now(document.uri, (path) => session.saved(path)));
  // Its unsaved text is gone, so the disk counts again.
  documents.onDidClose(({ document }) => checkNow(document.uri));

  connection.onDidChangeWatchedFiles(({ changes }) => {
    const paths = changes.filter(({ uri }) => !documents.get(uri)).flatMap(({ uri }) => pathOf(uri) ?? []);
    for (const path of paths) session.changedOnDisk(path);
    if (paths.length > 0) session.requestAll();
  });
  connection.onCodeAction(async (params) => {
    const [document, path] = [documents.get(params.textDocument.uri), pathOf(params.textDocument.uri)];
    const canCreateFiles = client.workspace?.workspaceEdit?.resourceOperations?.includes('create') ?? false;
    return document && path ? codeActions(params, document, await session.shownIn(path), canCreateFiles) : [];
  });

  documents.listen(connection);
  connection.listen();
}
