import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { nodePortService } from '../../rules/examples.ts';
import { CONTROL_PLANE } from '../../rules/talos-config/examples.ts';
import { folderWith, preflint } from '../support/cli.ts';

/** One text each from the loader and from the two families. */
const MARKS = ['The Talos schema uses the undefined type', 'talos-config/unknown-key', 'talos/no-workers'];

const HOOKS = `import { appendFileSync } from 'node:fs';
export function load(url, context, next) {
  if (url.startsWith('file:')) appendFileSync(new URL('loaded.txt', import.meta.url), url + '\\n');
  return next(url, context);
}`;

function marksLoadedFor(text) {
  const folder = folderWith({
    'input.yaml': text,
    'hooks.mjs': HOOKS,
    'register.mjs': "import { register } from 'node:module';\nregister('./hooks.mjs', import.meta.url);",
  });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(folder, 'register.mjs'))}` };
  expect(preflint(['input.yaml'], { cwd: folder, env }).status).toBe(0);
  const urls = readFileSync(join(folder, 'loaded.txt'), 'utf8').trim().split('\n');
  const code = urls.map((url) => readFileSync(fileURLToPath(url), 'utf8')).join('');
  return MARKS.filter((mark) => code.includes(mark));
}

test('the Talos code is loaded only for Talos input', { timeout: 60_000 }, () => {
  expect(marksLoadedFor(nodePortService(30080))).toEqual([]);
  expect(marksLoadedFor(CONTROL_PLANE)).toEqual(MARKS);
});
