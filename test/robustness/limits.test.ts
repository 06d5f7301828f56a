import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { widgetCrd } from '../../src/rule-api/example-builders/crds.ts';
import { manifest, nodePortService, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { CLI, folderWith, PROJECT, preflint } from '../support/cli.ts';
import { hasProgram } from '../support/outside.ts';

const MEBIBYTE = 2 ** 20;
const widget = (spec) => manifest('example.com/v1', 'Widget', `spec: ${spec}`);
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

const stream = (count, document) => lines(count, (index) => `---\n${document(index)}`);
const namespace = (index) => `apiVersion: v1\nkind: Namespace\nmetadata: {name: n${index}}`;

/** Checks a file under a 512 MB heap, beside one whose fault has to be found as well. */
function errorsBeside(content, prepare = () => {}) {
  const cwd = folderWith({ 'big.yaml': content, 'other.yaml': nodePortService(80) });
  prepare(cwd);
  const { status, stdout, stderr } = preflint(['--format', 'json'], {
    cwd,
    env: { NODE_OPTIONS: '--max-old-space-size=512' },
  });
  expect([status, stderr]).toEqual([1, '']);
  const errors = JSON.parse(stdout).findings.filter(({ severity }) => severity === 'error');
  expect(errors.at(-1)).toMatchObject({ file: 'other.yaml' });
  return errors.slice(0, -1).map(({ message }) => message);
}

const aliasLevels = (levels) =>
  `\n  l0: &l0 [x, x, x, x, x, x, x, x, x]\n${lines(levels, (index) => `  l${index + 1}: &l${index + 1} [${Array(9).fill(`*l${index}`)}]`)}`;

describe.each([
  [
    'nesting',
    () => widget(`${'['.repeat(199)}1${']'.repeat(199)}`),
    () => widget(`${'['.repeat(200)}1${']'.repeat(200)}`),
    'more than 200 levels',
  ],
  [
    'block nesting',
    () => widget(`\n${lines(199, (index) => `${' '.repeat(index + 1)}a:`)}`),
    () => widget(`\n${'- '.repeat(10_000)}1`),
    'more than 200 levels',
  ],
  [
    'values',
    () => widget(`\n${'- 1\n'.repeat(999_990)}`),
    () => widget(`\n${'- 1\n'.repeat(1_000_000)}`),
    'more than a million values',
  ],
  [
    'values in one map',
    () => widget(`\n${lines(999_990, (index) => ` k${index}: v`)}`),
    () => widget(`\n${lines(1_100_000, (index) => ` k${index}: v`)}`),
    'more than a million values',
  ],
  [
    'values on one line',
    () => widget(`[${'a,'.repeat(999_990)}]`),
    () => widget(`[${'[],'.repeat(5_000_000)}]`),
    'more than a million values',
  ],
  [
    'empty values',
    () => widget(`\n${'-\n'.repeat(999_990)}`),
    () => widget(`\n${'-\n'.repeat(7_000_000)}`),
    'more than a million values',
  ],
  [
    'size with an anchor',
    () => widget(`&a |+\n x${'\n'.repeat(3 * MEBIBYTE - 200)}`),
    () => widget(`&a ${'x'.repeat(3 * MEBIBYTE)}`),
    'larger than 3 MiB',
  ],
  [
    'maps with an anchor',
    () => widget(`&a [${'{},'.repeat(199_900)}]`),
    () => widget(`&a [${'{},'.repeat(999_900)}]`),
    'more than 600,000 values and signs',
  ],
  [
    'items with an anchor',
    () => widget(`&a\n${'-\n'.repeat(599_900)}`),
    () => widget(`&a\n${'-\n'.repeat(999_900)}`),
    'more than 600,000 values and signs',
  ],
  [
    'repeated keys',
    () => widget(`\n${' a: b\n'.repeat(199_900)}`),
    () => widget(`\n${' a: b\n'.repeat(499_000)}`),
    'more than 600,000 values and signs',
  ],
  [
    'comments above an anchor',
    () => '#\n'.repeat(590_000) + widget('&a 1'),
    () => '#\n'.repeat(2 * MEBIBYTE) + widget('&a 1'),
    'larger than 3 MiB',
  ],
  ['documents', () => stream(300_000, namespace), () => '---\n'.repeat(3_000_000), 'more than 300,000 documents'],
  [
    'values in a file',
    () => stream(2, () => widget(`\n${'- {}\n'.repeat(999_990)}`)),
    () => stream(80, () => widget(aliasLevels(5))),
    'more than two million values',
  ],
  ['aliases', () => widget(aliasLevels(5)), () => widget(aliasLevels(9)), 'more than a million values'],
  [
    'document size',
    () => widget('x'.repeat(16 * MEBIBYTE - 200)),
    () => widget('x'.repeat(16 * MEBIBYTE)),
    'larger than 16 MiB',
  ],
  [
    'repeated text',
    () => widget(`[&a ${'x'.repeat(MEBIBYTE)}${', *a'.repeat(14)}]`),
    () => widget(`[&a ${'x'.repeat(MEBIBYTE)}${', *a'.repeat(100_000)}]`),
    'larger than 16 MiB',
  ],
])('the limit on %s', (_, below, past, message) => {
  test('lets input just below it work', () => {
    expect(errorsBeside(below())).toEqual([]);
  });

  test('gives input past it a finding', () => {
    expect(errorsBeside(past())).toEqual([expect.stringContaining(message)]);
  });
});

test('a file of just under 128 MiB works, and a larger one is a finding', () => {
  expect(errorsBeside(`---\n${widget('x'.repeat(MEBIBYTE - 100))}`.repeat(128))).toEqual([]);
  expect(errorsBeside('', (cwd) => truncateSync(join(cwd, 'big.yaml'), 128 * MEBIBYTE + 1))).toEqual([
    expect.stringContaining('larger than 128 MiB'),
  ]);
});

test.each([
  ['short lines', () => widget(`|\n${' x\n'.repeat(5 * MEBIBYTE)}`)],
  ['short lines that end in CRLF', () => widget(`>\r\n${' x\r\n'.repeat(3.75 * MEBIBYTE)}`)],
  ['blank lines', () => widget(`|+\n x${'\n'.repeat(15 * MEBIBYTE)}`)],
])('a document with 15 MiB of %s works', (_, text) => {
  expect(errorsBeside(text())).toEqual([]);
});

test('the limit on size holds for each object of a JSON stream, not for all together', () => {
  const object = (index) =>
    JSON.stringify({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: `a${index}` },
      data: { a: '"}{'.repeat(999) },
    });
  expect(errorsBeside(lines(5000, object))).toEqual([]);
});

test('an alias cycle is a finding', () => {
  expect(errorsBeside(widget('&a {b: [*a]}'))).toEqual([expect.stringContaining('inside the value that it names')]);
});

test('a fault in a map of 50,000 keys is found', () => {
  expect(
    errorsBeside(manifest('v1', 'ConfigMap', `data:\n${lines(50_000, (index) => `  k${index}: v`)}\n  last: 1`)),
  ).toEqual([expect.stringContaining('data.last is a number')]);
});

test.each([
  ['a built-in kind', (list) => pod(`args: ${list}`)],
  ['a custom resource', (list) => `${widgetCrd('{type: array, items: {type: string}}')}---\n${widget(list)}`],
])('a flood of like findings in %s is cut short, and says so', (_, holding) => {
  const errors = errorsBeside(holding(`[${'1,'.repeat(900_000)}]`));
  expect([errors.length, errors.at(-1)]).toEqual([500, expect.stringContaining('More like it are not listed')]);
});

test("names from JavaScript's prototype are ordinary text", () => {
  const text = `${manifest('v1', 'ConfigMap', 'data: {__proto__: 1, constructor: a}')}---\n${manifest('constructor/v1', '__proto__', '__proto__: {kind: Pod}')}`;
  expect(errorsBeside(text)).toEqual([expect.stringContaining('data.__proto__ is a number')]);
});

test.skipIf(!hasProgram('mkfifo'))('pipes and devices are never opened', () => {
  let folder = '';
  const errors = errorsBeside(pod(''), (cwd) => {
    folder = cwd;
    execFileSync('mkfifo', [join(cwd, 'pipe.yaml')]);
    symlinkSync('/dev/zero', join(cwd, 'endless.yaml'));
  });
  expect(errors).toEqual([]);
  expect(preflint([join(folder, 'pipe.yaml')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('neither a file nor a folder'),
  });
});

test('a reader that closes the pipe leaves the verdict standing', async () => {
  const child = spawn(process.execPath, [CLI, 'examples/broken'], { cwd: PROJECT });
  child.stdout.destroy();
  const [complaints, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, complaints]).toEqual([1, []]);
});

test.skipIf(process.platform !== 'linux').each(['.', '--diff', '--help', 'rules'])(
  'output of "preflint %s" that cannot be written is exit 2',
  (argument) => {
    const cwd = folderWith({ 'a.yaml': manifest('v1', 'ConfigMap', 'data: {a: 1}') });
    const { status, stderr } = preflint([argument], { cwd, stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] });
    expect([status, stderr.match(/the disk is full/g)?.length]).toEqual([2, 1]);
  },
);
