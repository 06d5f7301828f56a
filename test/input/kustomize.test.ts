import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { diskFileSystem } from '../../src/core/file-system.ts';
import { check, memoryFileSystem } from '../../src/index.ts';
import { checkFiles } from '../support/check.ts';
import { folderWith } from '../support/cli.ts';
import { hasProgram } from '../support/outside.ts';
import { DEPLOYMENT, verdictsOn } from '../support/repositories.ts';

const BASE = { 'base/kustomization.yaml': 'resources:\n- web.yaml\n', 'base/web.yaml': DEPLOYMENT };
const overlay = (fields, files = {}) => ({
  '.git/HEAD': '',
  ...BASE,
  'prod/kustomization.yaml': `resources:\n- ../base\n${fields}\n`,
  ...files,
});
const patch = (spec, name = 'web') =>
  `apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: ${name}\nspec:\n${spec}\n`;
const operation = (text) => `patches:\n- target: {kind: Deployment}\n  patch: |\n    - ${text}`;
const withProxy = (field) => patch(`  template:\n    spec:\n      containers:\n      - name: proxy\n        ${field}`);
const MISTYPED = DEPLOYMENT.replace('proxy:1', 'proxy:1\n        tty: 3');
const INCOMPLETE = DEPLOYMENT.replace(/ {2}selector:\n.*\n/, '');
const COMPLETED = overlay('patches:\n- path: selector.yaml', {
  'base/web.yaml': INCOMPLETE,
  'prod/selector.yaml': patch('  selector:\n    matchLabels: {app: web}'),
});

describe.skipIf(!hasProgram('kustomize'))('with kustomize', () => {
  test('a base that a patch completes is sound, whichever file is named', async () => {
    for (const paths of [[], ['base'], ['base/web.yaml'], ['prod/selector.yaml']])
      expect(await verdictsOn(COMPLETED, { paths })).toEqual([]);
  });

  test('a fault of a base is reported once, whatever its overlays call the object', async () => {
    const files = overlay('namePrefix: prod-\nnamespace: prod\npatches:\n- path: p.yaml', {
      'base/web.yaml': MISTYPED,
      'prod/p.yaml': withProxy('stdin: true'),
      'dev/kustomization.yaml': 'resources:\n- ../base\nnameSuffix: -dev\n',
    });
    expect(await verdictsOn(files)).toEqual(['base/web.yaml:17:14 error schema/type']);
  });

  test.each([
    ['a patch file', 'patches:\n- path: p.yaml', 'prod/p.yaml:10:14'],
    ['an older patch list', 'patchesStrategicMerge:\n- p.yaml', 'prod/p.yaml:10:14'],
    ['a component', 'components:\n- ../part', 'part/p.yaml:10:14'],
    [
      'an inline patch',
      `patches:\n- patch: |\n${patch('  paused: 3').replace(/^(?=.)/gm, '    ')}`,
      'prod/kustomization.yaml:10:15',
    ],
    ['an operation', operation('{op: add, path: /spec/paused, value: 3}'), 'prod/kustomization.yaml:6:44'],
    [
      'an appended item',
      operation('{op: add, path: /spec/template/spec/containers/-, value: {name: c, image: c, tty: 3}}'),
      'prod/kustomization.yaml:6:89',
    ],
  ])('a value is traced to %s', async (_, fields, place) => {
    const part = {
      'part/kustomization.yaml':
        'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches:\n- path: p.yaml\n',
      'part/p.yaml': withProxy('tty: 3'),
    };
    const files = overlay(
      fields,
      fields.includes('part') ? part : fields.includes('p.yaml') ? { 'prod/p.yaml': withProxy('tty: 3') } : {},
    );
    expect(await verdictsOn(files)).toEqual([`${place} error schema/type`]);
  });

  test.each([
    ['namespace: Not_Valid', 'prod/kustomization.yaml:3:12'],
    ['replicas:\n- {name: web, count: -1}', 'prod/kustomization.yaml:4:22'],
    ['commonAnnotations:\n  not valid: x', 'prod/kustomization.yaml:4:3'],
    ['configMapGenerator:\n- name: Not_Valid\n  literals: [a=b]', 'prod/kustomization.yaml:4:9'],
  ])('what %j writes is traced to it', async (fields, place) => {
    expect((await verdictsOn(overlay(fields))).map((verdict) => verdict.split(' ', 2))).toEqual([[place, 'error']]);
  });

  test.each([
    ['patchs: []', {}, 'prod/kustomization.yaml:3:1'],
    ['images:\n- {name: a, newTag: 1.5}', {}, 'prod/kustomization.yaml:4:21'],
    ['patches:\n- path: p.yaml', { 'prod/p.yaml': patch('  paused: true', 'wbe') }, 'prod/p.yaml:4:9'],
    [operation('{op: replace, path: /spec/a/b, value: 1}'), {}, 'prod/kustomization.yaml:6:27'],
    [operation('{op: remove, path: /spec/paused}'), {}, 'prod/kustomization.yaml:6:26'],
    ['- again.yaml', { 'prod/again.yaml': DEPLOYMENT }, 'prod/again.yaml:4:9'],
    [
      '- odd.yaml',
      { 'prod/odd.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {labels: {a: b}}' },
      'prod/odd.yaml:3:1',
    ],
    ['configMapGenerator:\n- {name: a, behavior: merge}', {}, 'prod/kustomization.yaml:4:10'],
    [
      'replacements:\n- source: {kind: Secret}\n  targets: [{select: {kind: Deployment}}]',
      {},
      'prod/kustomization.yaml:3:1',
    ],
  ])('the failure of %j is put at its cause', async (fields, files, place) => {
    expect(await verdictsOn(overlay(fields, files))).toEqual([`${place} error render/build-fails`]);
  });

  test('a variable that an overlay elsewhere may define is a warning', async () => {
    const files = { ...BASE, 'base/web.yaml': DEPLOYMENT.replace('name: web', 'name: $(APP)') };
    expect(await verdictsOn(files)).toEqual(['base/web.yaml:4:9 warning api/object-name']);
  });

  test('nothing that a failing build prints is shown', async () => {
    const files = { 'kustomization.yaml': 'secretGenerator:\n- name: a\n  literals:\n  - hunter2hunter2\n' };
    const result = await checkFiles({ ...files, 'other/web.yaml': DEPLOYMENT }, { excerpts: true });
    expect(result.findings).toContainEqual(
      expect.objectContaining({ rule: 'render/build-fails', severity: 'warning' }),
    );
    expect(JSON.stringify(result)).not.toContain('hunter2');
  });

  test('a URL stops the build before it runs, wherever it stands', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(requests++)));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}/a.yaml`;
    const plugin = `{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, path: "${url}"}`;
    for (const field of [
      `components: ["${url}"]`,
      `Bases: ["${url}"]`,
      `patches: [{path: "${url}"}]`,
      `configMapGenerator: [{name: a, files: ["key=${url}"]}]`,
      `openapi: {path: "${url}"}`,
      `transformers: ['${plugin}']`,
    ]) {
      const files = overlay('', { 'base/kustomization.yaml': `resources: [web.yaml]\n${field}` });
      expect(await verdictsOn(files)).toEqual([
        expect.stringMatching(/^base\/kustomization.yaml:2:\d+ note render\/not-rendered/),
      ]);
    }
    expect(requests).toBe(0);
  });

  test.each([
    'helmCharts: [{name: a}]',
    "generators: ['{apiVersion: example.com/v1, kind: Script, metadata: {name: a}}']",
  ])('%s is not run, and the resources are checked as written', async (field) => {
    expect(await verdictsOn(overlay(field, { 'base/web.yaml': MISTYPED }))).toEqual([
      'base/web.yaml:17:14 error schema/type',
      expect.stringMatching(/^prod\/kustomization.yaml:3:\d+ note render\/not-rendered/),
    ]);
  });

  test('unsaved text is what is built, and the tree is left alone', async () => {
    const cwd = folderWith(COMPLETED);
    const before = readdirSync(cwd, { recursive: true });
    const files = memoryFileSystem(
      { 'prod/selector.yaml': `${COMPLETED['prod/selector.yaml']}  paused: 3\n` },
      cwd,
      diskFileSystem,
    );
    const { findings } = await check({ cwd, files, paths: ['prod/selector.yaml'] });
    expect(findings).toMatchObject([{ rule: 'schema/type', file: 'prod/selector.yaml', line: 8 }]);
    expect(readdirSync(cwd, { recursive: true })).toEqual(before);
  });

  test('a linked base is built from where it really is', async () => {
    const cwd = folderWith({
      'lib/base/kustomization.yaml': 'resources: [web.yaml]',
      'lib/base/web.yaml': MISTYPED,
      'lib/tuned/kustomization.yaml': 'resources: [../base]',
      'prod/kustomization.yaml': 'resources: [link]',
    });
    symlinkSync('../lib/tuned', join(cwd, 'prod/link'));
    expect((await check({ cwd })).findings).toMatchObject([{ rule: 'schema/type', file: 'lib/base/web.yaml' }]);
  });

  test("a kustomization may build an install's extras", async () => {
    const files = overlay('namespace: default', {
      'base/web.yaml': `${MISTYPED}---\n${DEPLOYMENT.replace('name: web', 'name: b')}`,
    });
    const { findings } = await checkFiles(files, { paths: ['prod'], as: 'install-extras' });
    expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { rule: 'schema/type', outcome: 'stall' },
    ]);
  });
});

describe('without rendering', () => {
  const faultsIn = async (files) =>
    (await verdictsOn(files, { render: false })).filter((one) => !one.includes(' note '));

  test('one note tells of all that was not rendered', async () => {
    const files = overlay('', { 'dev/kustomization.yaml': 'resources: [../base]' });
    const { findings } = await checkFiles(files, { render: false });
    expect(findings).toMatchObject([{ rule: 'render/not-rendered', message: expect.stringContaining('and 1 other') }]);
    expect(await verdictsOn(files, { render: false, paths: ['base/web.yaml'] })).toEqual([
      'dev/kustomization.yaml:1:1 note render/not-rendered',
    ]);
  });

  test('a resource that nothing changes is checked in full', async () => {
    expect(await faultsIn(overlay('namespace: prod', { 'base/web.yaml': INCOMPLETE }))).toEqual([
      expect.stringMatching(/^base\/web.yaml:\S+ error/),
    ]);
  });

  test.each([
    ['a patch', COMPLETED],
    [
      'the user of a component',
      { 'kustomization.yaml': 'kind: Component\nresources: [web.yaml]', 'web.yaml': INCOMPLETE },
    ],
    ['common labels', overlay('commonLabels: {app: web}', { 'base/web.yaml': INCOMPLETE })],
    ['a remote component', overlay('components: ["https://example.com/a"]', { 'base/web.yaml': INCOMPLETE })],
    [
      'an operation',
      overlay(operation('{op: remove, path: /spec/template/spec/containers/1}'), { 'base/web.yaml': MISTYPED }),
    ],
    ["kustomize's own YAML", overlay('', { 'base/web.yaml': `${DEPLOYMENT}        env: [{name: A, value: yes}]\n` })],
  ])('what %s mends is no fault', async (_, files) => {
    expect(await faultsIn(files)).toEqual([]);
  });

  test('a wrong value that no patch reaches is still found', async () => {
    const files = overlay(operation('{op: add, path: /spec/paused, value: true}'), { 'base/web.yaml': MISTYPED });
    expect(await faultsIn(files)).toEqual(['base/web.yaml:17:14 error schema/type']);
  });

  test('a file that nothing uses is taken for a patch', async () => {
    const files = overlay('', {
      'prod/old.yaml': withProxy('$patch: delete'),
      'prod/patches/a.yaml': patch('  replicas: two'),
    });
    expect(await faultsIn(files)).toEqual(['prod/patches/a.yaml:6:13 warning schema/type']);
  });

  test.each([
    ['- gone.yaml', 'error'],
    ['- ../notes', 'error'],
    ['- secret.yaml', 'warning'],
    ['secretGenerator: [{name: a, envs: [.env]}]', 'warning'],
  ])('the lack of %j is a certain fault or not', async (field, severity) => {
    const files = overlay(field, { '.git/HEAD': '', '.gitignore': 'secret.yaml', 'notes/a.txt': '' });
    expect(await faultsIn(files)).toEqual([
      expect.stringMatching(`^prod/kustomization.yaml:3:\\d+ ${severity} render/missing-file`),
    ]);
  });

  test('a base that has changed since the last check is read again', async () => {
    const cwd = folderWith(BASE);
    const rulesBroken = async () => (await check({ cwd, render: false })).findings.map(({ rule }) => rule);
    expect(await rulesBroken()).not.toContain('schema/type');
    writeFileSync(join(cwd, 'base/web.yaml'), MISTYPED);
    expect(await rulesBroken()).toContain('schema/type');
  });

  test('every file is counted once', async () => {
    const files = { ...COMPLETED, 'dev/kustomization.yaml': 'resources: [../base]', 'dev/values.yaml': 'a: 1' };
    expect((await checkFiles(files, { render: false })).summary).toMatchObject({ files: 6, skipped: 1 });
  });
});
