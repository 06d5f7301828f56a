import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { UsageError } from '../../../core/errors.ts';
import { DEFAULT_RELEASE, parseRelease, versionOf } from '../../../core/releases.ts';
import { writeAtomically } from '../../../core/write-atomically.ts';
import { CONFIG_NAMES } from '../../../engine/config/config.ts';
import { tell } from '../messages.ts';

const starter = (release: string | undefined): string => `version: 1

# Without this, a generated install directory is checked against its own release, and all else against ${versionOf(DEFAULT_RELEASE)}.
${release ? `release: "${release}"` : `# release: "${versionOf(DEFAULT_RELEASE)}"`}

# Files that are not read, written as in .gitignore.
exclude: []

# error, warning, note or off for a rule, or for a family such as probe/*. "preflint rules" lists them.
rules: {}

# Placeholders that are substituted later.
# placeholders: ["\${VAR}", "{{ }}"]
`;

function init({ release }: { release?: string }): void {
  if (release !== undefined) parseRelease(release);
  const existing = CONFIG_NAMES.find((name) => existsSync(name));
  if (existing) throw new UsageError(`${existing} is already here, and was left as it is.`);
  writeAtomically(CONFIG_NAMES[0], starter(release));
  tell(`Wrote ${CONFIG_NAMES[0]}.`);
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a short preflint.yaml')
    .option('--release <version>', 'the OpenShift release, such as 4.20')
    .action(init);
}
