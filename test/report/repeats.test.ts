import { expect, test } from 'vitest';
import { formatText } from '../../src/report/text.ts';
import { checkFiles } from '../support/check.ts';
import { folderWith, preflint } from '../support/cli.ts';

const object = (apiVersion, kind, name = 'a') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: ${name}}\n`;
const [WIDGET, GADGET] = ['Widget', 'Gadget'].map((kind) => object('example.com/v1', kind));
const MISNAMED = object('v1', 'Namespace', 'A_a');

test('what has no schema is said once a run, counted by kind', async () => {
  const { findings } = await checkFiles({ 'a/a.yaml': GADGET, 'b/a.yaml': WIDGET, 'c/a.yaml': WIDGET });
  expect(findings.map(({ message }) => message)).toEqual([
    'No schema is at hand for 3 objects: 2 Widget (example.com/v1), Gadget (example.com/v1).',
  ]);
  expect(Object.keys(findings[0])).not.toContain('census');
});

test('the same fault in many copies is shown once, with its other places', async () => {
  const files = { 'a/a.yaml': MISNAMED, 'b/a.yaml': MISNAMED, 'c/a.yaml': object('v1', 'Namespace', 'B_b') };
  const text = formatText(await checkFiles(files), false);
  expect(text.match(/^\S+(?= {2}error)/gm)).toEqual(['a/a.yaml:3:18', 'c/a.yaml:3:18']);
  expect(text).toContain('  Also in 1 other place:\n    b/a.yaml:3:18\n');
  expect(text).toContain('3 errors');
});

test('--quiet lists what fails the run, and still counts the rest', () => {
  const cwd = folderWith({ 'a.yaml': MISNAMED, 'b.yaml': object('v1', 'Namespace', '$name'), 'c.yaml': WIDGET });
  const listed = (...flags) => {
    const { stdout } = preflint(['--quiet', ...flags], { cwd });
    expect(stdout).toContain('1 error, 1 warning, 1 note.');
    return stdout.match(/^\w\.yaml/gm);
  };
  expect(listed()).toEqual(['a.yaml']);
  expect(listed('--fail-on', 'warning')).toEqual(['a.yaml', 'b.yaml']);
});
