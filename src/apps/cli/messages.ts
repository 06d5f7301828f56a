import { printable, withoutCommands } from '../../report/printable.ts';

/** Everything but the report goes to stderr. */
export function tell(message: string): void {
  process.stderr.write(withoutCommands(`preflint: ${message.split('\n').map(printable).join('\n  ')}\n`));
}
