import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { newSafe, restore, setAside } from '../../src/apps/install/safe.ts';
import { installConfig, manifest } from '../../src/rule-api/examples.ts';
import { CLI, folderWith, preflint } from '../support/cli.ts';

const onLinux = test.skipIf(process.platform !== 'linux');
const configMap = (name, text = 'a') => manifest('v1', 'ConfigMap', `data: {a: ${text}}`, name);
const SPLIT = ['--as', 'install-extras', '--fix'];

/** Writing a file of more than a few kilobytes fails, as on a full disk. */
const onFullDisk = (args, cwd) =>
  spawnSync('/bin/sh', ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, CLI, ...args], {
    cwd,
    encoding: 'utf8',
  });

onLinux('a split that fails leaves nothing of itself', () => {
  const text = [configMap('a'), configMap('b'), configMap('c', 'x'.repeat(20_000))].join('---\n');
  const cwd = folderWith({ 'all.yaml': text });
  expect(onFullDisk(SPLIT, cwd)).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot write') });
  expect([readdirSync(cwd), readFileSync(join(cwd, 'all.yaml'), 'utf8')]).toEqual([['all.yaml'], text]);
});

test('a split that was killed is finished, not repeated', () => {
  const cwd = folderWith({
    'all.yaml': ['a', 'b', 'c'].map((name) => configMap(name)).join('---\n'),
    'all-2.yaml': configMap('b'),
  });
  preflint(SPLIT, { cwd });
  expect(readdirSync(cwd)).toEqual(['all-2.yaml', 'all-3.yaml', 'all.yaml']);
});

onLinux('a copy of the install-config that fails half way does not take its place', () => {
  const config = installConfig(`# ${'x'.repeat(20_000)}`);
  const cwd = folderWith({ 'install-config.yaml': config });
  expect(onFullDisk(['install', '.', '--installer', '/bin/false', '--release', '4.20'], cwd).status).toBe(2);
  expect(readFileSync(join(cwd, 'install-config.yaml'), 'utf8')).toBe(config);
  expect(existsSync(join(cwd, '.preflint/1/install-config.yaml'))).toBe(false);
});

test('an empty install-config that a kill has left makes way for the original', () => {
  const directory = folderWith({ 'install-config.yaml': installConfig() });
  const safe = newSafe(directory);
  writeFileSync(join(safe, 'install-config.yaml'), installConfig());
  setAside(directory, safe);
  writeFileSync(join(directory, 'install-config.yaml'), '');
  restore(directory, safe);
  expect(readFileSync(join(directory, 'install-config.yaml'), 'utf8')).toBe(installConfig());
});

onLinux.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s during rendering leaves no copy of a secret', async (signal) => {
  const top = folderWith({
    'app/kustomization.yaml': 'secretGenerator: [{name: keys, envs: [keys.env]}]\n',
    'app/keys.env': 'KEY=example\n',
    'bin/kustomize': `#!${process.execPath}\nsetTimeout(() => {}, 5000);\n`,
  });
  const temporary = join(top, 'tmp');
  mkdirSync(temporary);
  chmodSync(join(top, 'bin/kustomize'), 0o755);
  const env = { ...process.env, TMPDIR: temporary, PATH: join(top, 'bin') + delimiter + process.env.PATH };
  const child = spawn(process.execPath, [CLI], { cwd: join(top, 'app'), env, stdio: 'ignore' });
  await expect
    .poll(() => readdirSync(temporary, { recursive: true }).join(), { timeout: 30_000 })
    .toContain('keys.env');
  child.kill(signal);
  expect([await once(child, 'exit'), readdirSync(temporary)]).toEqual([[null, signal], []]);
});
