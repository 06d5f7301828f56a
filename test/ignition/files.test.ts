import { expect, test } from 'vitest';
import { butaneFile, ignitionFile } from '../../rules/machine-config/support/examples.ts';
import { REGISTRY } from '../../src/apps/check.ts';
import { fixWith } from '../../src/engine/fixes/fix.ts';
import { memoryFileSystem } from '../../src/index.ts';
import { checkFiles } from '../support/check.ts';

const RELATIVE = 'storage: {files: [{path: etc/a}]}';
const butane = (sections) => butaneFile(sections).files['node.bu'];

test.each([
  [ignitionFile({ storage: { files: [{ path: 'etc/a' }] } }).files, 'dead'],
  [ignitionFile({ Storage: { FILES: [{ Path: 'etc/a' }] } }).files, 'dead'],
  [{ 'node.bu': butane(RELATIVE) }, 'refused'],
  [{ 'node.butane.yaml': butane(RELATIVE) }, 'refused'],
])('a fault in %j has the outcome %s', async (files, outcome) => {
  const { findings, summary } = await checkFiles(files);
  expect(findings).toMatchObject([{ rule: 'machine-config/invalid-path', severity: 'error', outcome }]);
  expect(summary).toMatchObject({ files: 1, objects: 1, skipped: 0 });
});

test('fragments, templates and files of other programs are counted as skipped', async () => {
  const { findings, summary } = await checkFiles({
    'a.bu': butane('storage: {files: [{path: "${path}", contents: {source: "{{ url }}"}}]}'),
    'b.bu': RELATIVE,
    'c.bu': butane('storage:\n{% for file in files %}'),
    'd.ign': '<launch/>',
  });
  expect([findings, summary.objects, summary.skipped]).toEqual([[], 1, 3]);
});

test('a finding has its place in JSON with tabs and escaped slashes', async () => {
  const text = '{"ignition": {"version": "3.4.0"},\n\t"storage": {"files": [{"path": "\\/a"},\n\t\t{"path": "b"}]}}';
  expect((await checkFiles({ 'a.ign': text })).findings).toMatchObject([{ line: 3, column: 12 }]);
});

test('a config with very many keys is checked in time', async () => {
  const keys = Object.fromEntries(Array.from({ length: 30_000 }, (_, index) => [`key${index}`, 1]));
  const { summary } = await checkFiles(ignitionFile(keys).files);
  expect([summary.errors, summary.warnings > 0]).toEqual([0, true]);
});

test('a config that is nested without end gets a finding', async () => {
  const text = `{"ignition": {"version": "3.4.0"}, "a": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
  expect((await checkFiles({ 'a.ign': text })).findings).toMatchObject([{ rule: 'machine-config/ignition-syntax' }]);
});

test('no finding shows an inline key or a URL with a password', async () => {
  const { findings } = await checkFiles({
    'a.bu': butane('storage:\n  luks:\n  - {name: a/b, device: /dev/a, key_file: {inline: hunter2}}'),
    ...ignitionFile({
      storage: { files: [{ path: '/etc/a', contents: { source: 'ftp://me:hunter2@example.com/a' } }] },
    }).files,
  });
  expect(findings).toHaveLength(2);
  expect(JSON.stringify(findings)).not.toContain('hunter2');
});

test('--fix writes a mode in octal in Butane, and in decimal in JSON', async () => {
  const files = memoryFileSystem(
    {
      'a.bu': butane('storage: {files: [{path: /etc/a, mode: 644}]}'),
      ...ignitionFile({ storage: { files: [{ path: '/etc/a', mode: 644 }] } }).files,
    },
    '/project',
  );
  const { applied, result } = await fixWith(REGISTRY, { cwd: '/project', files });
  expect([applied, result.findings]).toEqual([2, []]);
});
