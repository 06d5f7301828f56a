import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { folderWith, preflint } from './cli.ts';

const SPY =
  "process.on('exit', () => require('fs').writeFileSync(__dirname + '/loaded.json', JSON.stringify(Object.keys(require.cache))));";

/** The text of every module that the built command loads to check these files. */
export function codeLoadedFor(files) {
  const spy = folderWith({ 'spy.cjs': SPY });
  expect(
    preflint([], { cwd: folderWith(files), env: { NODE_OPTIONS: `--require=${JSON.stringify(join(spy, 'spy.cjs'))}` } })
      .status,
  ).toBe(0);
  return JSON.parse(readFileSync(join(spy, 'loaded.json'), 'utf8'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
}
