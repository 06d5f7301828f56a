// What tests may use from outside the project. A test that needs one of these skips where it is absent.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PROJECT } from './cli.ts';

export const SHARED = process.env.PREFLINT_SHARED ?? join(PROJECT, '..', 'shared');
export const hasShared = existsSync(join(SHARED, 'corpus'));

export const corpusRows = (name) =>
  readFileSync(join(SHARED, 'corpus', `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const hasProgram = (name) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
