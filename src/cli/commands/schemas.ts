import type { Command } from 'commander';

export function addSchemasCommand(program: Command): void {
  program.command('schemas').description('manage the exact schemas of a release');
}
