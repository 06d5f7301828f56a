import { expect, test } from 'vitest';
import { installConfig, manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { widgetCrd } from '../schema/exact/fixtures.ts';
import { checkFiles } from '../support/check.ts';
import { folderWith, preflint } from '../support/cli.ts';

const configMap = manifest('v1', 'ConfigMap', 'data: {}');

test.each([
  [{ release: '4.23' }, '4.23'],
  [{ release: '5.0' }, '5.0'],
  [{ kubernetes: '1.36' }, '1.36'],
])('%j is in the table', async (options, release) => {
  const { clusters, findings } = await checkFiles(configMap, options);
  expect(clusters).toMatchObject([{ release }]);
  expect(findings.map(({ message }) => message).join()).not.toContain('newer');
});

test.each([
  [{ release: '4.30' }, '4.23'],
  [{ release: '5.3.1' }, '5.0'],
  [{ release: '6.0' }, '5.0'],
  [{ kubernetes: '1.41' }, '1.36'],
])('%j is checked as %s, with one note for the run', async (options, release) => {
  const files = { 'a/map.yaml': configMap, 'b/map.yaml': configMap, 'c/install-config.yaml': installConfig() };
  const { clusters, findings } = await checkFiles(files, options);
  expect(clusters.map((cluster) => cluster.release)).toEqual([release, release, release]);
  expect(findings).toMatchObject([
    { rule: 'schema/nearest-release', message: expect.stringContaining(`checked as ${release}.`) },
  ]);
});

test('an install-config alone gets that note too', async () => {
  const { findings } = await checkFiles({ 'install-config.yaml': installConfig() }, { release: '5.1' });
  expect(findings).toMatchObject([{ rule: 'schema/nearest-release' }]);
});

test('an unquoted 5.0 in the config file is that release', async () => {
  const { clusters } = await checkFiles({ 'map.yaml': configMap, 'preflint.yaml': 'release: 5.0\n' });
  expect(clusters).toMatchObject([{ release: '5.0', releaseFrom: 'config' }]);
});

test('schemas that are imported for a newer release are used for it alone', () => {
  const cwd = folderWith({
    'extract/crd.yaml': widgetCrd('{type: integer}'),
    'extract/release-metadata': '{"version": "5.4.0"}',
    'site/widget.yaml': manifest('example.com/v1', 'Widget', 'spec: many'),
  });
  const run = (...args) => preflint(args, { cwd, env: { XDG_CACHE_HOME: `${cwd}/cache` } });
  expect(run('schemas', 'import', 'extract').stderr).toContain('OpenShift 5.4');
  expect(['5.4', '5.0'].map((release) => run('site', '--release', release).status)).toEqual([1, 0]);
});
