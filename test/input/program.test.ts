import { chmodSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findKustomize } from '../../src/sources/kustomize/run.ts';
import { runProgram } from '../../src/sources/render/program.ts';
import { folderWith } from '../support/cli.ts';

afterEach(() => vi.unstubAllEnvs());

const runScript = (script, limits) => runProgram(process.execPath, ['-e', script], folderWith(), limits);

function folderOfPrograms(...names) {
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  for (const name of names) chmodSync(join(folder, name), 0o755);
  return folder;
}

test('a program that hangs or floods is stopped', async () => {
  expect(await runScript('setInterval(() => {}, 1000)', { seconds: 0.2, outputBytes: 100 })).toMatchObject({
    reason: expect.stringContaining('did not finish'),
  });
  const flood = 'setInterval(() => console.log("x".repeat(1000)))';
  expect(await runScript(flood, { seconds: 30, outputBytes: 100 })).toMatchObject({
    reason: expect.stringContaining('wrote more'),
  });
});

test('a program gets no credentials from the environment', async () => {
  vi.stubEnv('DEPLOY_TOKEN', 'hunter2');
  const { stdout } = await runScript('console.log(Object.keys(process.env))');
  expect(String(stdout)).toContain('PATH');
  expect(String(stdout)).not.toContain('DEPLOY_TOKEN');
});

test.each([
  [['oc', 'kubectl', 'kustomize'], 'kustomize', 'build'],
  [['oc', 'kubectl'], 'kubectl', 'kustomize'],
  [['oc'], 'oc', 'kustomize'],
])('among %j, %s is used', (names, name, command) => {
  const folder = folderOfPrograms(...names);
  vi.stubEnv('PATH', folder);
  expect(findKustomize()).toEqual({ path: join(folder, name), command });
});

test('a relative entry of PATH is passed over', () => {
  vi.stubEnv('PATH', relative('.', folderOfPrograms('kustomize')));
  expect(findKustomize()).toBeUndefined();
});
