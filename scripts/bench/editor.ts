import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  createMessageConnection,
  type PublishDiagnosticsParams,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { benchEnv, median } from './measure.ts';

const SAVES = 41;

/** The median time from a save to its diagnostics. Each save gives the Service a node port that is out of range. */
export async function saveToDiagnostics(
  cli: string,
  folder: string,
  serviceFile: string,
  env: NodeJS.ProcessEnv,
): Promise<number> {
  const server = spawn(process.execPath, [cli, 'lsp', '--stdio'], {
    env: benchEnv(env),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const published = (sign: string): Promise<void> =>
    new Promise((resolve) => {
      connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }: PublishDiagnosticsParams) => {
        if (JSON.stringify(diagnostics).includes(sign)) resolve();
      });
    });
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: pathToFileURL(folder).href,
    capabilities: {},
  });
  const [uri, original] = [pathToFileURL(serviceFile).href, readFileSync(serviceFile, 'utf8')];
  const opened = published('');
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'yaml', version: 0, text: original },
  });
  await opened;

  const times: number[] = [];
  for (let version = 1; version <= SAVES; version++) {
    const text = original.replace(/nodePort: \d+/, `nodePort: ${version}`);
    await connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version },
      contentChanges: [{ text }],
    });
    writeFileSync(serviceFile, text);
    const [answer, start] = [published(`port ${version} `), performance.now()];
    await connection.sendNotification('textDocument/didSave', { textDocument: { uri } });
    await answer;
    times.push(performance.now() - start);
  }
  connection.dispose();
  server.kill();
  return median(times);
}
