import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch, parsePatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REGISTRY } from '../../src/apps/check.ts';
import { fixWith } from '../../src/engine/fixes/fix.ts';
import { memoryFileSystem } from '../../src/index.ts';
import { installConfig, manifest, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { readDocuments } from '../../src/syntax/yaml/documents.ts';
import { toYaml } from '../../src/syntax/yaml/write.ts';
import { folderWith, PROJECT, preflint } from '../support/cli.ts';
import { filesIn } from '../support/installs.ts';

async function fixed(files, options = {}) {
  const { files: changed, ...rest } = await fixWith(REGISTRY, {
    cwd: '/project',
    files: memoryFileSystem(files, '/project'),
    cacheDirectory: '/none',
    ...options,
  });
  return {
    ...rest,
    files: {
      ...files,
      ...Object.fromEntries(changed.map(({ after }) => [after.path.slice('/project/'.length), after.text])),
    },
  };
}

const csv = (maintainers) =>
  manifest(
    'operators.coreos.com/v1alpha1',
    'ClusterServiceVersion',
    `spec:\n  displayName: a\n  ${maintainers}\n  install: {strategy: deployment}`,
  );
const machineConfig = (mode) =>
  manifest(
    'machineconfiguration.openshift.io/v1',
    'MachineConfig',
    `spec:\n  config:\n    ignition: {version: 3.2.0}\n    storage:\n      files:\n      - {path: /etc/a, mode: ${mode}, contents: {source: "data:,a"}}`,
  ).replace('namespace: default', 'labels: {machineconfiguration.openshift.io/role: worker}');

test.each([
  [pod('env: [{name: A, value: 4.20}]  # why'), pod('env: [{name: A, value: "4.20"}]  # why')],
  [pod('args: serve  # why'), pod('args: [serve]  # why')],
  [
    csv('maintainers: Team <team@example.com> # why'),
    csv('maintainers: # why\n  - name: Team\n    email: team@example.com'),
  ],
  [manifest('rbac.authorization.k8s.io/v1beta1', 'Role', ''), manifest('rbac.authorization.k8s.io/v1', 'Role', '')],
])('mends %j', async (before, after) => {
  expect((await fixed({ 'a.yaml': before })).files['a.yaml']).toBe(after);
});

test('mends a decimal file mode', async () => {
  const { files, result } = await fixed({ 'a.yaml': machineConfig(644) });
  expect([machineConfig('0644'), machineConfig(420)]).toContain(files['a.yaml']);
  expect(result.summary.errors).toBe(0);
});

test('leaves a value alone where an alias would carry the change elsewhere', async () => {
  const text = pod('ports: [{containerPort: &port 80}]\nenv: [{name: A, value: *port}]');
  expect((await fixed({ 'a.yaml': text })).files['a.yaml']).toBe(text);
});

test('splits an install manifest, keeping comments and existing files', async () => {
  const [a, b, other] = ['a', 'b', 'other'].map((name) => manifest('v1', 'ConfigMap', '', name));
  const { files } = await fixed({
    'install-config.yaml': installConfig(),
    'manifests/x.yaml': `---\n# top\n---\n${a}--- # about b\n${b}---\n`,
    'manifests/x-2.yaml': other,
  });
  expect(files).toMatchObject({
    'manifests/x.yaml': `# top\n${a}`,
    'manifests/x-2.yaml': other,
    'manifests/x-3.yaml': `# about b\n${b}`,
  });
});

test('suggestions are applied only for the rules that are named', async () => {
  const broken = filesIn(join(PROJECT, 'examples', 'broken'));
  expect((await fixed(broken)).result.summary).toMatchObject({ errors: 2, warnings: 1 });
  const all = await fixed(broken, { fixRules: ['service/node-port-clash', 'scheduling/*', 'probe/kills-slow-start'] });
  expect(all.result.summary).toMatchObject({ errors: 0, warnings: 0 });
});

test('--diff changes nothing; --fix keeps encoding, line ends and mode, and has nothing to do the second time', () => {
  const windows = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const before = windows(csv('maintainers: Zoë <z@example.com>'));
  const cwd = folderWith({ 'a.yaml': before });
  chmodSync(join(cwd, 'a.yaml'), 0o640);

  expect(preflint(['--diff'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('\n+  - name: Zoë\r\n'),
  });
  expect(readFileSync(join(cwd, 'a.yaml'))).toEqual(before);

  expect(preflint(['--fix'], { cwd })).toMatchObject({ status: 0, stderr: 'preflint: Made 1 fix in 1 file.\n' });
  expect(readFileSync(join(cwd, 'a.yaml'))).toEqual(
    windows(csv('maintainers:\n  - name: Zoë\n    email: z@example.com')),
  );
  expect([statSync(join(cwd, 'a.yaml')).mode & 0o777, readdirSync(cwd)]).toEqual([0o640, ['a.yaml']]);
  expect(preflint(['--fix'], { cwd }).stderr).toContain('Nothing to fix');
});

test('a diff hides secrets, in its context too', () => {
  const { stdout } = preflint(['--diff'], {
    cwd: folderWith({ 'a.yaml': manifest('v1', 'Secret', 'stringData:\n  user: zq9Hunter2\n  pin: 90817263') }),
  });
  expect(stdout).toContain('+  pin: <hidden>');
  expect(stdout).not.toMatch(/zq9Hunter2|90817263/);
});

test('a diff applies as a patch, or says that it does not', () => {
  const map = (name) => `data: {a: 1}\n${manifest('v1', 'ConfigMap', '').replace('demo', name)}`;
  const files = {
    'mark.yaml': `\ufeff${map('mark')}`,
    'near.yaml': pod('env:\n- name: PASSWORD\n  value: zq9Hunter2\n- name: PORT\n  value: 80'),
    'real.txt': map('link'),
    'secret.yaml': manifest('v1', 'Secret', 'stringData:\n  # was zq9Hunter2\n  pin: 90817263'),
  };
  const cwd = folderWith(files);
  symlinkSync('real.txt', join(cwd, 'link.yaml'));
  const { stdout, stderr } = preflint(['--diff'], { cwd });
  expect(stdout).not.toContain('zq9Hunter2');
  expect(stderr.match(/\S+(?= is for reading only)/g)).toEqual(['secret.yaml']);

  preflint(['--fix'], { cwd });
  const patches = parsePatch(stdout).map((patch) => [patch.newFileName.slice(2), patch]);
  expect(patches.map(([name]) => name).sort()).toEqual(Object.keys(files));
  for (const [name, patch] of patches.filter(([name]) => name !== 'secret.yaml'))
    expect(applyPatch(files[name], patch)).toBe(readFileSync(join(cwd, name), 'utf8'));
});

test('a read-only file is left alone, and the others are fixed', () => {
  const text = manifest('v1', 'ConfigMap', 'data: {a: 1}');
  const cwd = folderWith({ 'a/a.yaml': text, 'b/b.yaml': text });
  chmodSync(join(cwd, 'a/a.yaml'), 0o444);
  const { status, stderr } = preflint(['--fix'], { cwd });
  expect([status, readFileSync(join(cwd, 'a/a.yaml'), 'utf8')]).toEqual([1, text]);
  expect(stderr).toMatch(/a\/a.yaml is read-only.*Made 1 fix in 1 file/s);
});

test('a fix that cannot be written is not offered again', async () => {
  const { applied, result } = await fixed({ 'a.yaml': pod('ports: [{containerPort: &port 80}]\nworkingDir: *port') });
  expect([applied, result.findings.map(({ rule, fix }) => [rule, fix])]).toEqual([0, [['schema/type', undefined]]]);
});

test('a replaced string keeps its quotes', async () => {
  const text = manifest("'policy/v1beta1'", 'PodDisruptionBudget', 'spec: {selector: {matchLabels: {a: b}}}');
  expect((await fixed({ 'a.yaml': text })).files['a.yaml']).toContain("apiVersion: 'policy/v1'");
});

test('fixing never damages a file', async () => {
  const scalar = fc.oneof(
    fc.integer(),
    fc.boolean(),
    fc.string({ maxLength: 8 }),
    fc.constantFrom('a, b', 'x: y', '#', 'two\nlines', '[', "it's"),
  );
  const container = fc.record({
    name: fc.constant('a'),
    image: scalar,
    args: fc.oneof(scalar, fc.array(scalar, { maxLength: 3 })),
    workingDir: scalar,
  });
  const asText = (value) => (Array.isArray(value) ? value.map(String) : [String(value)]);
  const property = fc.asyncProperty(
    container,
    fc.integer({ min: -1, max: 5 }),
    fc.constantFrom('\n', '\r\n'),
    async (written, flowLevel, lineBreak) => {
      const object = { apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' }, spec: { containers: [written] } };
      const text =
        `# first\n${toYaml(object, flowLevel < 0 ? 'block' : 'flow').replace(/^( *(?:image|args): [\w-]+)$/gm, '$1 # kept')}# last\n`.replaceAll(
          '\n',
          lineBreak,
        );
      const [before] = readDocuments({ path: 'a.yaml', text });
      fc.pre(!before.fault);
      const { files } = await fixed({ 'a.yaml': text });
      const [after] = readDocuments({ path: 'a.yaml', text: files['a.yaml'] });
      const meaning = ({ value }) => ({
        ...value,
        spec: Object.entries(value.spec.containers[0]).map(([key, item]) => [key, asText(item)]),
      });
      expect(meaning(after)).toEqual(meaning(before));
      expect(files['a.yaml'].match(/# (?:first|kept|last)/g)).toEqual(text.match(/# (?:first|kept|last)/g));
      expect(files['a.yaml'].replaceAll(lineBreak, '')).not.toMatch(/[\r\n]/);
      expect((await fixed(files)).applied).toBe(0);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 300 });
});
