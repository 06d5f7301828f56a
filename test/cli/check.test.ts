import { describe, expect, test } from 'vitest';
import { manifest, nodePortService, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { folderWith, preflint } from '../support/cli.ts';

describe('the examples', () => {
  test('the broken one shows the four faults', () => {
    const { status, stdout } = preflint(['examples/broken', '--format', 'json']);
    const faults = JSON.parse(stdout).findings.filter(({ severity }) => severity !== 'note');
    expect(faults.map(({ rule, file, line }) => `${rule} ${file.split('/').at(-1)}:${line}`)).toEqual([
      'scheduling/no-workers cluster-scheduler-02-config.yml:6',
      'service/node-port-clash tides-02-web-service.yaml:12',
      'probe/kills-slow-start tides-03-deployment.yaml:19',
      'schema/type tides-05-csv.yaml:9',
    ]);
    expect(status).toBe(1);
  });

  test('the mended one has none', () => {
    const { status, stdout } = preflint(['check', 'examples/mended', '--fail-on', 'warning']);
    expect(stdout).toContain('Target: OpenShift 4.20 (detected), embedded schemas.');
    expect(status).toBe(0);
  });

  test('text shows the place, the line, the outcome and the remedy', () => {
    expect(
      preflint(['examples/broken']).stdout,
    ).toContain(`examples/broken/manifests/tides-05-csv.yaml:9:16  error  schema/type
  spec.maintainers is a string, but a ClusterServiceVersion takes a list.

  9 |   maintainers: Tides team <tides@example.org>
    |                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  If installed: the API server refuses it, and bootstrap retries until the installer gives up.
  In the log: Failed to create "tides-05-csv.yaml"
  Fix: write a list of entries with name and email.
`);
  });
});

test.each([
  [[], 0],
  [['--fail-on', 'warning'], 1],
  [['--fail-on', 'never'], 0],
])('a warning on standard input with %j exits %i', (flags, code) => {
  const { status, stdout } = preflint(['-', ...flags], { input: pod('bogus: 1') });
  expect(stdout).toContain('<stdin>:8:5  warning');
  expect(status).toBe(code);
});

test.each([
  [['nowhere'], 'Cannot find nowhere'],
  [['--bogus'], "unknown option '--bogus'"],
  [['--release', '4.1'], 'Unknown release "4.1"'],
  [['--kubernetes', 'new'], 'Unknown Kubernetes version'],
  [['--fail-on', 'all'], 'error, warning, never'],
  [['.'], 'Nothing to check'],
  [['explain', 'schema/tpye'], 'Did you mean schema/type?'],
])('%j exits 2 with a message', (args, message) => {
  const { status, stdout, stderr } = preflint(args, { cwd: folderWith({ 'values.yaml': 'a: 1' }) });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, stdout]).toEqual([2, '']);
});

test('bad files do not hide the findings in others', () => {
  const cwd = folderWith({ 'a.yaml': 'kind: [', 'b.yaml': Buffer.from([0x89, 0, 1, 2]), 'c.yaml': nodePortService(1) });
  const { status, stdout } = preflint(['--format', 'json'], { cwd });
  expect(JSON.parse(stdout).findings.map(({ rule }) => rule)).toEqual([
    'yaml/syntax',
    'yaml/unreadable',
    'api/node-port-out-of-range',
  ]);
  expect(status).toBe(1);
});

test.each([
  [[], {}, false],
  [[], { CI: 'true' }, false],
  [[], { FORCE_COLOR: '1' }, true],
  [[], { FORCE_COLOR: '0' }, false],
  [['--color'], { NO_COLOR: '1' }, true],
  [['--no-color'], { FORCE_COLOR: '1' }, false],
])('colour with %j and %j is %s', (flags, env, coloured) => {
  expect(preflint(['examples/mended', ...flags], { env }).stdout.includes('\x1b[')).toBe(coloured);
});

test("users' text cannot steer the terminal", () => {
  const { stdout } = preflint(['-'], { input: manifest('v1', '"\\e[2J\\n::error::x"', '') });
  expect(stdout).toContain('\\u001b[2J\\u000a::error::x');
  expect(stdout).not.toContain('\x1b');
});

test('rules and explain describe the rules', () => {
  expect(preflint(['rules']).stdout).toMatch(/^service\/node-port-clash +error +Two Services/m);
  expect(preflint(['explain', 'service/node-port-clash']).stdout).toMatch(/reserved by number.*Fails:.*Passes:/s);
});
