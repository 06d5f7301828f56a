import { existsSync } from 'node:fs';
import { UsageError } from '../../core/errors.ts';
import type { CheckOptions } from '../../core/options.ts';
import { listed, quote } from '../../core/wording.ts';
import { FAIL_ON, type FailOn } from '../cli/exit-codes.ts';

export interface ActionInputs {
  check: CheckOptions;
  failOn: FailOn;
  sarifFile?: string;
  pullSchemas: boolean;
  schemasMirror?: string;
  changedOnly: boolean;
}

/** action.yml hands each input over as PREFLINT_ and its name. */
export function readInputs(env: NodeJS.ProcessEnv): ActionInputs {
  const text = (name: string): string | undefined =>
    env[`PREFLINT_${name.toUpperCase().replaceAll('-', '_')}`]?.trim() || undefined;
  const oneOf = <Choice extends string>(name: string, choices: readonly Choice[], fallback: Choice): Choice => {
    const choice = choices.find((one) => one === (text(name)?.toLowerCase() ?? fallback));
    if (!choice)
      throw new UsageError(`The input ${name} is ${quote(text(name))}, but must be ${listed(choices, 'or')}.`);
    return choice;
  };
  const flag = (name: string, fallback: 'true' | 'false'): boolean =>
    oneOf(name, ['true', 'false'], fallback) === 'true';
  const lines = (text('paths') ?? '.').split('\n').map((line) => line.trim());
  return {
    check: {
      paths: lines.flatMap((line) => (existsSync(line) ? [line] : line.split(/\s+/))).filter(Boolean),
      release: text('release'),
      as: flag('install-extras', 'false') ? 'install-extras' : undefined,
      installConfig: text('install-config'),
      config: text('config'),
      baseline: text('baseline'),
      cacheDirectory: text('cache'),
    },
    failOn: oneOf('fail-on', FAIL_ON, 'error'),
    sarifFile: text('sarif-file'),
    pullSchemas: flag('pull-schemas', 'true'),
    schemasMirror: text('schemas-mirror'),
    changedOnly: flag('changed-only', 'false'),
  };
}
