import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, memoryFileSystem } from '../../src/index.ts';
import { installConfig, nodePortService } from '../../src/rule-api/example-builders/manifests.ts';
import { discover } from '../../src/sources/discovery/discover.ts';
import { SOURCES } from '../../src/sources/index.ts';
import { checkFiles } from '../support/check.ts';
import { folderWith } from '../support/cli.ts';
import { hasProgram } from '../support/outside.ts';

const OPTIONS = { asInstallExtras: false, isExcluded: () => false, groups: [], extras: [] };
const CHART = 'apiVersion: v2\nname: shop\nversion: 1.0.0\n';
const WEB = nodePortService(30001);
const short = (path) => path.slice('/project/'.length) || '.';

function plansOf(files, paths = ['.'], options = {}) {
  const absolute = paths.map((path) => join('/project', path));
  return discover(memoryFileSystem(files, '/project'), absolute, { ...OPTIONS, ...options }, SOURCES);
}

const rootsOf = (...args) => plansOf(...args).map(({ root, layout }) => `${layout} ${short(root)}`);
const manifestsIn = (...args) => plansOf(...args).flatMap(({ manifests }) => manifests.map(short));
const reportedIn = (...args) => plansOf(...args).map(({ reportOn }) => reportOn && [...reportOn].map(short));
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

describe('.gitignore', () => {
  const repository = {
    '.git/HEAD': '',
    '.gitignore': '*.gen.yaml\n!keep.gen.yaml\nout/\n/top.yaml\nUPPER.yaml\n',
    'a/.gitignore': '!out/\nlocal.yaml\n!mine.gen.yaml\n',
    ...empty('top.yaml', 'upper.yaml', 'x.gen.yaml', 'keep.gen.yaml', 'local.yaml', 'out/b.yaml', 'out/b.gen.yaml'),
    ...empty('a/top.yaml', 'a/local.yaml', 'a/mine.gen.yaml', 'a/x.gen.yaml', 'a/out/c.yaml', 'a/out/c.gen.yaml'),
  };
  const kept = ['keep.gen.yaml', 'local.yaml', 'upper.yaml', 'a/mine.gen.yaml', 'a/top.yaml', 'a/out/c.yaml'];

  test('nests and negates', () => {
    expect(manifestsIn(repository)).toEqual(kept);
  });

  test.skipIf(!hasProgram('git'))('leaves the files that git leaves', () => {
    const { '.git/HEAD': _, ...files } = repository;
    const cwd = folderWith(files);
    execFileSync('git', ['init', '-q'], { cwd });
    const listed = execFileSync('git', ['ls-files', '-o', '--exclude-per-directory=.gitignore', '*.yaml'], { cwd });
    expect(String(listed).trim().split('\n').sort()).toEqual(kept.toSorted());
  });

  test('is read up to the root of the repository, and no further', () => {
    expect(manifestsIn(repository, ['a'])).toEqual(['a/mine.gen.yaml', 'a/top.yaml', 'a/out/c.yaml']);
    expect(manifestsIn({ ...repository, 'a/.git': '' }, ['a'])).toContain('a/x.gen.yaml');
  });

  test('gives way to a path that is named', () => {
    expect(manifestsIn(repository, ['out'])).toEqual(['out/b.yaml']);
    expect(reportedIn(repository, ['x.gen.yaml'])).toEqual([['x.gen.yaml']]);
  });

  test('means nothing to the installer', () => {
    const files = { '.gitignore': '*.yaml\nmanifests/\n', ...empty('c/install-config.yaml', 'c/manifests/a.yaml') };
    expect(plansOf(files)).toMatchObject([{ layout: 'source', manifests: ['/project/c/manifests/a.yaml'] }]);
  });
});

describe('options', () => {
  const isExcluded = (path) => path.includes('vendor');

  test('an excluded path is left out unless it is named', () => {
    const files = empty('a.yaml', 'vendor/b.yaml');
    expect(manifestsIn(files, ['.'], { isExcluded })).toEqual(['a.yaml']);
    expect(manifestsIn(files, ['vendor'], { isExcluded })).toEqual(['vendor/b.yaml']);
  });

  test('an excluded file still counts in its install or build, but is not reported on', () => {
    const install = empty('install-config.yaml', 'manifests/vendor.yaml');
    expect(manifestsIn(install, ['.'], { isExcluded })).toEqual(['manifests/vendor.yaml']);
    expect(reportedIn(install, ['.'], { isExcluded })).toEqual([['install-config.yaml']]);
    const build = { 'kustomization.yaml': 'resources: [vendor/a.yaml]', 'vendor/a.yaml': WEB };
    expect(reportedIn(build, ['.'], { isExcluded })).toEqual([['kustomization.yaml']]);
  });

  test('a group is one cluster, even when one file of it is named', () => {
    const files = empty('a/1.yaml', 'b/2.yaml', 'b/sub/3.yaml', 'c/4.yaml');
    const groups = [['/project/a', '/project/b']];
    expect(rootsOf(files, ['.'], { groups })).toEqual(['folder a', 'folder c']);
    expect(manifestsIn(files, ['a/1.yaml'], { groups })).toEqual(['a/1.yaml', 'b/2.yaml', 'b/sub/3.yaml']);
    expect(reportedIn(files, ['a/1.yaml'], { groups })).toEqual([['a/1.yaml']]);
  });

  test('extras may be a plain folder or a kustomization', () => {
    const files = { ...empty('cni/a.yaml', 'other/b.yaml', 'ic.yml'), 'built/kustomization.yaml': 'resources: []' };
    const extras = [{ folder: '/project/cni', installConfig: '/project/ic.yml' }, { folder: '/project/built' }];
    expect(plansOf(files, ['built', 'cni', 'other'], { extras })).toMatchObject([
      { layout: 'install-extras', source: 'kustomize' },
      { layout: 'install-extras', installConfig: '/project/ic.yml' },
      { layout: 'folder' },
    ]);
  });

  test("preflint's own files are no manifests", () => {
    const files = empty('preflint.yaml', 'preflint.yml', 'preflint-baseline.json', 'a.yaml');
    expect(manifestsIn(files)).toEqual(['a.yaml']);
    expect(manifestsIn(files, ['.'], { asInstallExtras: true })).toEqual(['a.yaml']);
    expect(plansOf(files, ['preflint.yaml'])).toEqual([]);
  });
});

describe('layouts', () => {
  const tree = {
    '.git/HEAD': '',
    'app/base/kustomization.yaml': 'resources: [web.yaml]',
    'app/base/web.yaml': WEB,
    'app/dev/kustomization.yaml': 'resources: [../base]',
    'chart/Chart.yaml': CHART,
    'chart/charts/sub/Chart.yaml': CHART,
    'chart/examples/web.yaml': WEB,
    'chart/templates/web.yaml': '{{ x }}',
    'envs/prod/kustomization.yaml': 'resources: [../../app/base]\npatches: [{path: ../../patches/port.yaml}]',
    'patches/port.yaml': WEB,
    'site/install-config.yaml': installConfig(),
    'site/kustomization.yaml': 'resources: [manifests/web.yaml]',
    'site/manifests/web.yaml': WEB,
  };

  test('finds each kind of cluster, and a base only through its overlays', () => {
    expect(rootsOf(tree)).toEqual([
      'kustomization app/dev',
      'chart chart',
      'folder chart/examples',
      'kustomization envs/prod',
      'source site',
      'kustomization site',
    ]);
  });

  test.each([
    ['app/base/web.yaml', ['kustomization app/dev', 'kustomization envs/prod']],
    ['app/base', ['kustomization app/dev', 'kustomization envs/prod']],
    ['patches/port.yaml', ['kustomization envs/prod']],
    ['chart/templates/web.yaml', ['chart chart']],
    ['chart/charts/sub', ['chart chart']],
  ])('%s belongs to %j, and only it is reported on', (path, roots) => {
    expect(rootsOf(tree, [path])).toEqual(roots);
    for (const reported of reportedIn(tree, [path]))
      expect(reported.filter((file) => !file.startsWith(path))).toEqual([]);
  });

  test('an overlay that is named is reported on with its bases', () => {
    expect(reportedIn(tree, ['app/dev'])).toEqual([undefined]);
  });

  test.each([
    ['agent-config.yaml', 'metrics: {wal_directory: /tmp}'],
    ['install-config.yaml', 'apiVersion: v1\nkind: Secret\nstringData:\n  install-config.yaml: |\n    baseDomain: a'],
    ['manifests/cluster-config.yaml', 'apiVersion: eksctl.io/v1alpha5\nkind: ClusterConfig'],
  ])("another tool's %s makes no install", (path, text) => {
    expect(plansOf({ [path]: text })).toMatchObject([{ layout: 'folder' }]);
  });

  test('plans can be posted to a worker thread', () => {
    const plans = plansOf(tree, ['app/base', 'chart', 'site']);
    expect(structuredClone(plans)).toEqual(plans);
  });

  test('lists each folder of a large tree once, and reads only the install-configs', () => {
    const names = Array.from({ length: 300 }, (_, index) => [
      `c${index}/install-config.yaml`,
      `c${index}/manifests/a.yaml`,
    ]);
    const files = memoryFileSystem({ '.git/HEAD': '', ...empty(...names.flat()) }, '/project');
    const calls = [];
    const counting = {
      ...files,
      list: (path) => calls.push(path) && files.list(path),
      read: (path) => calls.push(path) && files.read(path),
    };
    expect(discover(counting, ['/project'], OPTIONS, SOURCES)).toHaveLength(300);
    expect(calls).toHaveLength(1 + 300 * 3);
  });
});

test("another tool's template is skipped, but not a manifest that is one", async () => {
  const files = { 'vars.yml': 'port: {{ base }}\n', 'web.yaml': `${WEB}extra: {{ base }}\n` };
  const { findings, summary } = await checkFiles(files);
  expect(findings).toMatchObject([{ rule: 'yaml/syntax', file: 'web.yaml' }]);
  expect(summary).toMatchObject({ files: 2, skipped: 1 });
});

describe('what cannot be read', () => {
  test('a folder or file that may not be opened is a finding, and the rest is checked', async () => {
    const files = memoryFileSystem(
      {
        ...empty('a/x.yaml', 'b/locked.yaml', 'c/manifests/x.yaml'),
        'b/web.yaml': WEB,
        'c/install-config.yaml': installConfig(),
      },
      '/project',
    );
    const guarded = (act) => (path) => {
      if (/\/(?:a|locked\.yaml|manifests)$/.test(path)) throw Object.assign(new Error('denied'), { code: 'EACCES' });
      return act(path);
    };
    const { findings, summary } = await checkFiles(
      {},
      { files: { ...files, list: guarded(files.list), read: guarded(files.read) } },
    );
    const unreadable = findings.filter(({ rule }) => rule === 'yaml/unreadable');
    expect(unreadable.map(({ file }) => file)).toEqual(['a', 'b/locked.yaml', 'c/manifests']);
    expect(summary.objects).toBe(2);
  });

  test.skipIf(!hasProgram('mkfifo'))(
    'links that loop end, a pipe is never opened, and a dangling link is told',
    async () => {
      const cwd = folderWith({ 'z/web.yaml': WEB });
      symlinkSync('..', join(cwd, 'z/up'));
      symlinkSync('z', join(cwd, 'alias'));
      symlinkSync('gone.yaml', join(cwd, 'z/dangling.yaml'));
      execFileSync('mkfifo', [join(cwd, 'z/pipe.yaml')]);
      const { findings, clusters, summary } = await check({ cwd });
      expect(clusters.map(({ root }) => root)).toEqual(['z']);
      expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([{ file: 'z/dangling.yaml' }]);
      expect(summary).toMatchObject({ files: 3, skipped: 1, objects: 1 });
    },
  );
});
