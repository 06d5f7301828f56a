import { Command } from 'commander';
import { packageVersion } from '../../core/package.ts';
import { addCheckCommand } from './commands/check.ts';
import { addDiagnoseCommand } from './commands/diagnose.ts';
import { addInitCommand } from './commands/init.ts';
import { addInstallCommand } from './commands/install.ts';
import { addLspCommand } from './commands/lsp.ts';
import { addRuleCommands } from './commands/rules.ts';
import { addSchemasCommand } from './commands/schemas.ts';
import { fail } from './fail.ts';
import { tell } from './messages.ts';
import { print } from './stdout.ts';

function createProgram(): Command {
  const program = new Command('preflint')
    .description('Says what will refuse, stall or silently not happen, before a cluster is installed from your files.')
    .version(packageVersion())
    .addHelpText('after', '\n"preflint check --help" lists the options of a check.')
    .enablePositionalOptions()
    .configureOutput({ writeOut: print, outputError: (message) => tell(message.replace(/^error: /, '').trimEnd()) })
    .exitOverride();
  addCheckCommand(program);
  addInstallCommand(program);
  addDiagnoseCommand(program);
  addInitCommand(program);
  addSchemasCommand(program);
  addRuleCommands(program);
  addLspCommand(program);
  return program;
}

// Left to itself, commander misreads the arguments under Electron, where VS Code runs the language server.
createProgram().parseAsync(process.argv).catch(fail);
