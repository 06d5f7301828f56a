import type { Command } from 'commander';
import { tuneForEditor } from '../v8-tuning.ts';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .description('serve findings to an editor')
    .option('--stdio', 'talk over standard input and output, the only transport')
    .option('--clientProcessId <pid>', 'end when this process does')
    .action(async () => {
      const { serve } = await import('../../lsp/server.ts');
      tuneForEditor();
      serve();
    });
}
