import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nodePortService, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles } from '../support/check.ts';
import { folderWith, preflint } from '../support/cli.ts';

const env = (...names) =>
  pod(`env:\n${names.map((name) => `- {name: ${name}, value: ${name === 'OK' ? 'a' : 1}}`).join('\n')}`);

test('only new findings fail, wherever the old ones move and from whichever folder', () => {
  const cwd = folderWith({ 'app/pod.yaml': env('A') });
  expect(preflint(['--write-baseline', 'known.json'], { cwd }).status).toBe(0);

  writeFileSync(join(cwd, 'app/pod.yaml'), `# moved\n\n${env('OK', 'A')}`);
  expect(preflint(['--baseline', '../known.json'], { cwd: join(cwd, 'app') })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 in the baseline'),
  });

  writeFileSync(join(cwd, 'app/pod.yaml'), env('A', 'B'));
  const { status, stdout } = preflint(['--baseline', 'known.json', '--format', 'json'], { cwd });
  expect([status, JSON.parse(stdout).findings.map(({ field }) => field)]).toEqual([
    1,
    ['spec.containers[0].env[1].value'],
  ]);
});

test('rewriting for one folder keeps the entries of the others, and never replaces another file', () => {
  const cwd = folderWith({ 'a/pod.yaml': env('A'), 'b/pod.yaml': env('B'), 'notes.json': '{"mine": true}' });
  preflint(['--write-baseline', 'known.json'], { cwd });
  writeFileSync(join(cwd, 'a/pod.yaml'), env('OK'));
  preflint(['a', '--write-baseline', 'known.json'], { cwd });
  expect(JSON.parse(readFileSync(join(cwd, 'known.json'), 'utf8')).findings.map(({ file }) => file)).toEqual([
    'b/pod.yaml',
  ]);
  expect(preflint(['--write-baseline', 'notes.json'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a preflint baseline'),
  });
  expect(readFileSync(join(cwd, 'notes.json'), 'utf8')).toBe('{"mine": true}');
});

// Users have stored files like this one, so it has to keep working as it is.
const VERSION_1 = `{"format": "preflint-baseline", "version": 1, "findings": [
  {"rule":"api/node-port-out-of-range","severity":"error","file":"web.yaml","object":"Service/default/demo","field":"spec.ports[0].nodePort"}]}`;
const summaryWith = async (baseline) =>
  (
    await checkFiles({
      'preflint.yaml': 'baseline: known.json',
      'known.json': baseline,
      'web.yaml': nodePortService(80),
    })
  ).summary;

test('a version 1 baseline is read, and a newer one is refused', async () => {
  expect(await summaryWith(VERSION_1)).toMatchObject({ errors: 0, baselined: 1 });
  await expect(summaryWith(VERSION_1.replace('"version": 1', '"version": 2'))).rejects.toThrow(
    'known.json:1:44: This preflint reads baselines of version 1',
  );
});

test('an accepted warning that has become an error is new', async () => {
  expect(await summaryWith(VERSION_1.replace('"error"', '"warning"'))).toMatchObject({ errors: 1, baselined: 0 });
});
