import { type Command, Option } from 'commander';
import { UsageError } from '../../../core/errors.ts';
import { safeJson } from '../../../report/json.ts';
import { rulePage } from '../../../report/rule-page.ts';
import { RULES } from '../../check.ts';
import { print } from '../stdout.ts';

async function list({ format }: { format: string }): Promise<void> {
  const rules = (await RULES.all()).map(({ id, severity, summary }) => ({ id, severity, summary }));
  const width = Math.max(...rules.map(({ id }) => id.length));
  const lines = rules.map(({ id, severity, summary }) => `${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}\n`);
  print(format === 'json' ? safeJson(rules) : lines.join(''));
}

async function explain(id: string): Promise<void> {
  const rule = (await RULES.all()).find((one) => one.id === id);
  if (!rule) throw new UsageError(await RULES.noSuchRule(id));
  print(`${rule.id}\n\n${rulePage(rule, true)}\n`);
}

export function addRuleCommands(program: Command): void {
  program
    .command('rules')
    .description('list every rule')
    .addOption(new Option('--format <format>', 'the form of the list').choices(['text', 'json']).default('text'))
    .action(list);
  program
    .command('explain')
    .description('say why a rule exists, with examples')
    .argument('<rule>', 'a rule id, such as schema/type')
    .action(explain);
}
