import { type Command, Option } from 'commander';
import { FAIL_ON, type FailOn } from './exit-codes.ts';
import { addOutput, FORMAT_NAMES, type Output } from './outputs.ts';

export interface ReportFlags {
  format?: Output[];
  failOn: FailOn;
  color?: boolean;
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The options of every command that runs a check. Those not in ReportFlags are CheckOptions of the same name. */
export function addSharedOptions(command: Command): Command {
  return command
    .option('--config <file>', 'the config file (default: the nearest preflint.yaml)')
    .option('--baseline <file>', 'report only findings that this file does not list')
    .option('--schemas <path>', 'CRDs, OpenAPI, a JSON Schema catalog or a saved schema set (repeatable)', collect)
    .option('--require-exact', 'fail where only embedded schemas are at hand')
    .option('--bandwidth <rate>', 'what containers can download a second, such as 10Mbit')
    .option('--format <format[=file]>', `${FORMAT_NAMES} (repeatable; default: text)`, addOutput)
    .addOption(
      new Option('--fail-on <severity>', 'the least severity that gives exit code 1').choices(FAIL_ON).default('error'),
    )
    .option('--color', 'always use colour')
    .option('--no-color', 'never use colour');
}
