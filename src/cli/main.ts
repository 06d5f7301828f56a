import { Command, CommanderError } from 'commander';
import { errorCode, reasonOf, UsageError } from '../support/errors.ts';
import { packageVersion } from '../support/package.ts';
import { addCheckCommand } from './commands/check.ts';
import { addDiagnoseCommand } from './commands/diagnose.ts';
import { addInitCommand } from './commands/init.ts';
import { addInstallCommand } from './commands/install.ts';
import { addLspCommand } from './commands/lsp.ts';
import { addRuleCommands } from './commands/rules.ts';
import { addSchemasCommand } from './commands/schemas.ts';
import { EXIT } from './exit-codes.ts';
import { tell } from './messages.ts';

function createProgram(): Command {
  const program = new Command('preflint')
    .description('Says what will refuse, stall or silently not happen, before a cluster is installed from your files.')
    .version(packageVersion())
    .addHelpText('after', '\n"preflint check --help" lists the options of a check.')
    .enablePositionalOptions()
    .configureOutput({ outputError: (message) => tell(message.replace(/^error: /, '').trimEnd()) })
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

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.clean : EXIT.couldNotCheck;
    return;
  }
  tell(error instanceof UsageError ? error.message : `Internal fault: ${reasonOf(error)}`);
  process.exitCode = EXIT.couldNotCheck;
}

process.stdout.on('error', (error) => {
  // A reader such as `head` has seen enough, and the verdict stands.
  if (errorCode(error) !== 'EPIPE') fail(new UsageError(`Cannot write the report: ${reasonOf(error)}.`));
});

// Left to itself, commander misreads the arguments under Electron, where VS Code runs the language server.
createProgram().parseAsync(process.argv).catch(fail);
