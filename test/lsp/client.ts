import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { CLI } from '../support/cli.ts';

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

/** An editor that talks to a real server process. */
export async function startEditor(folder, { cli = CLI, initializationOptions = {}, env = {}, nodeFlags = [] } = {}) {
  const server = spawn(process.execPath, [...nodeFlags, cli, 'lsp', '--stdio'], {
    env: { ...process.env, XDG_CACHE_HOME: join(folder, '.cache'), ...env },
  });
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });
  const [diagnostics, messages] = [new Map(), []];
  connection.onNotification('textDocument/publishDiagnostics', (params) =>
    diagnostics.set(params.uri, params.diagnostics),
  );
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.listen();

  const uri = (name) => pathToFileURL(join(folder, name)).href;
  const capabilities = {
    workspace: { workspaceFolders: true },
    textDocument: { codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } } },
  };
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: uri('.'),
    capabilities,
    initializationOptions,
  });
  await connection.sendNotification('initialized', {});
  let version = 0;
  const notify = (method, name, rest = {}, document = {}) =>
    connection.sendNotification(`textDocument/${method}`, {
      textDocument: { uri: uri(name), version: ++version, ...document },
      ...rest,
    });
  return {
    server,
    connection,
    uri,
    messages,
    diagnostics: (name) => diagnostics.get(uri(name)),
    codes: (name) => diagnostics.get(uri(name))?.map(({ code }) => code),
    open: (name, text) => notify('didOpen', name, {}, { languageId: 'yaml', text }),
    type: (name, text) => notify('didChange', name, { contentChanges: [{ text }] }),
    save: (name) => notify('didSave', name),
    close: (name) => notify('didClose', name),
    changedOnDisk: (name) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: uri(name), type: 2 }] }),
    actions: (name, range) =>
      connection.sendRequest('textDocument/codeAction', {
        textDocument: { uri: uri(name) },
        range,
        context: { diagnostics: [] },
      }),
  };
}
