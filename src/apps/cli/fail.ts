import { CommanderError } from 'commander';
import { debugDetails, UsageError } from '../../core/errors.ts';
import { EXIT } from './exit-codes.ts';
import { tell } from './messages.ts';

/** Says what stopped the command, unless commander has, and sets the exit code. */
export function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.clean : EXIT.couldNotCheck;
    return;
  }
  tell(
    error instanceof UsageError
      ? error.message
      : `Internal fault.${debugDetails(error) || ' To see where, run again with PREFLINT_DEBUG=1.'}`,
  );
  process.exitCode = EXIT.couldNotCheck;
}
