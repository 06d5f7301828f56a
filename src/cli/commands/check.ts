import { buffer } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { check } from '../../engine/check.ts';
import type { CheckOptions } from '../../engine/options.ts';
import { wantsColour } from '../../report/colour.ts';
import { FORMATS } from '../../report/formats.ts';
import { exitCodeOf, FAIL_ON, type FailOn } from '../exit-codes.ts';
import { tell } from '../messages.ts';

interface CheckFlags extends Pick<CheckOptions, 'release' | 'kubernetes' | 'as' | 'installConfig' | 'bandwidth'> {
  format: string;
  failOn: FailOn;
  color?: boolean;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

async function run(paths: string[], { format, failOn, color, ...options }: CheckFlags): Promise<void> {
  const stdin = paths.includes('-') ? await buffer(process.stdin) : undefined;
  const result = await check({ ...options, paths, stdin, excerpts: format === 'text' });
  process.stdout.write((await FORMATS[format]?.(result, wantsColour(color, process.env, process.stdout.isTTY))) ?? '');
  for (const fault of result.internalFaults ?? []) tell(`Internal fault: ${fault}`);
  process.exitCode = exitCodeOf(result, failOn);
}

export function addCheckCommand(program: Command): void {
  program
    .command('check', { isDefault: true })
    .description('check files and folders (the default command)')
    .argument('[paths...]', 'files or folders, or - for standard input (default: the working directory)')
    .option('--release <version>', 'the OpenShift release, such as 4.20 (default: detected)')
    .option('--kubernetes <version>', 'a plain Kubernetes version, such as 1.33')
    .addOption(
      new Option('--as <layout>', "treat a folder as files to be copied into an install's manifests/").choices([
        'install-extras',
      ]),
    )
    .option('--install-config <file>', 'the install-config that those files go with')
    .option('--schemas <path>', 'CRDs, OpenAPI, a JSON Schema catalog or a saved schema set (repeatable)', collect)
    .option('--require-exact', 'fail where only embedded schemas are at hand')
    .option('--talos <version>', 'the Talos version, such as 1.12')
    .option('--talos-patch <file>', 'a patch for each Talos machine config (repeatable)', collect)
    .option('--no-render', 'do not run kustomize or helm')
    .option('--bandwidth <rate>', 'what containers can download a second, such as 10Mbit')
    .addOption(new Option('--format <format>', 'the form of the report').choices(Object.keys(FORMATS)).default('text'))
    .addOption(
      new Option('--fail-on <severity>', 'the least severity that gives exit code 1').choices(FAIL_ON).default('error'),
    )
    .option('--color', 'always use colour')
    .option('--no-color', 'never use colour')
    .action(run);
}
