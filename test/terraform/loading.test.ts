import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith, preflint } from '../support/cli.ts';
import { vpc } from './cases.ts';

const HOOKS = `import { appendFileSync } from 'node:fs';
export function load(url, context, next) {
  if (url.startsWith('file:')) appendFileSync(new URL('loaded.txt', import.meta.url), url + '\\n');
  return next(url, context);
}`;

/** The text of every module that the built command loads to check these files. */
function codeLoadedFor(files) {
  const spy = folderWith({
    'hooks.mjs': HOOKS,
    'register.mjs': "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);",
  });
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(join(spy, 'register.mjs'))}` };
  expect(preflint([], { cwd: folderWith(files), env }).status).toBe(0);
  const urls = readFileSync(join(spy, 'loaded.txt'), 'utf8').trim().split('\n');
  return urls.map((url) => readFileSync(fileURLToPath(url), 'utf8')).join('\n');
}

const signsIn = (code) =>
  ['tree-sitter', 'ibm_container_', 'ibm/kms-not-awaited'].filter((sign) => code.includes(sign));

test('the parser, the model and the rules are loaded only where there is Terraform', () => {
  expect(signsIn(codeLoadedFor({ 'main.tf': vpc() }))).toHaveLength(3);
  expect(signsIn(codeLoadedFor({ 'map.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n' }))).toEqual([]);
});
