import { type ExtensionContext, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const server = {
    module: context.asAbsolutePath('server/dist/cli.cjs'),
    args: ['lsp'],
    transport: TransportKind.stdio,
  };
  client = new LanguageClient('preflint', 'preflint', server, {
    documentSelector: [{ scheme: 'file', pattern: '**/*.{yaml,yml,json,tf,tfvars,ign,bu,butane}' }],
    initializationOptions: () => ({
      trusted: workspace.isTrusted,
      release: workspace.getConfiguration('preflint').get('release'),
    }),
  });
  // The server reads both settings as it starts.
  context.subscriptions.push(
    workspace.onDidGrantWorkspaceTrust(() => client?.restart()),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('preflint') && client?.restart()),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
