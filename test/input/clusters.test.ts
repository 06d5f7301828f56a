import { expect, test } from 'vitest';
import { installConfig, nodePortService } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles, findingsOf, placeOf } from '../support/check.ts';
import { generatedInstall } from '../support/installs.ts';

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const version = (text) => ({
  'openshift/openshift-install-manifests.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: openshift-install-manifests, namespace: openshift-config}\ndata: {version: ${text}}\n`,
});

test('tells the layouts in one tree apart, and counts what it skips', async () => {
  const files = {
    ...under('a', generatedInstall()),
    'b/install-config.yaml': installConfig(),
    'c/web.yaml': nodePortService(30001),
    'c/values.yaml': 'replicas: 2',
    'c/tsconfig.json': '{ // no\n',
  };
  const { clusters, summary } = await checkFiles(files);
  expect(clusters.map(({ root, layout, release, releaseFrom }) => [root, layout, release, releaseFrom])).toEqual([
    ['a', 'generated', '4.20', 'detected'],
    ['b', 'source', '4.21', 'default'],
    ['c', 'folder', '4.21', 'default'],
  ]);
  expect(summary.skipped).toBe(2);
});

test.each([
  ['v4.17.3', {}, '4.17', 'detected'],
  ['4.18.0-okd-scos.2', {}, '4.18', 'detected'],
  ['unreleased-master-1-gabc', {}, '4.20', 'detected'],
  ['v4.40.0', {}, '4.23', 'detected'],
  ['5.0.0-0.nightly-2026-08-01', {}, '5.0', 'detected'],
  ['v4.17.3', { release: '4.19' }, '4.19', 'flag'],
  ['v4.17.3', { kubernetes: '1.30' }, '1.30', 'flag'],
])('version %s with %j is checked as %s', async (text, options, release, releaseFrom) => {
  expect((await checkFiles(generatedInstall({ files: version(text) }), options)).clusters).toMatchObject([
    { release, releaseFrom },
  ]);
});

test('a named file is checked within its cluster, and only it is reported on', async () => {
  const files = generatedInstall({
    files: {
      'manifests/a.yaml': nodePortService(30001, 'a'),
      'openshift/b.yaml': nodePortService(30001, 'b'),
      'manifests/c.yaml': 'a: [',
    },
  });
  const { findings, summary } = await checkFiles(files, { paths: ['manifests/a.yaml'] });
  expect(findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule)).toEqual([
    'service/node-port-clash',
  ]);
  expect(summary.files).toBe(1);
});

test('extras are an install, with the install-config that is given', async () => {
  const files = { 'extras/web.yaml': nodePortService(1), 'config.yaml': installConfig('credentialsMode: Manual') };
  const { findings, clusters } = await checkFiles(files, { paths: ['extras'], installConfig: 'config.yaml' });
  expect(clusters).toMatchObject([{ layout: 'install-extras' }]);
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'api/node-port-out-of-range', outcome: 'stall' }));
  expect(findings).toContainEqual(
    expect.objectContaining({ rule: 'credentials/missing-secrets', file: 'config.yaml' }),
  );
});

test('finds the items of a List, in JSON too', async () => {
  const list =
    '{"apiVersion": "v1", "kind": "List", "items": [\n{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"},\n "data": {"url": "\\/", "k": 1}}]}';
  expect((await findingsOf('schema/type', { 'list.json': list })).map(placeOf)).toEqual(['list.json:3:29']);
});

test('reads an install-config under another name, and inside cluster-config.yaml', async () => {
  expect((await findingsOf('schema/type', { 'prod.yaml': installConfig('fips: maybe') })).map(placeOf)).toEqual([
    'prod.yaml:7:7',
  ]);
  expect((await findingsOf('schema/type', generatedInstall({ fields: 'fips: maybe' }))).map(placeOf)).toEqual([
    'manifests/cluster-config.yaml:12:11',
  ]);
});

test('what SOPS has encrypted is skipped in a repository, and refused in an install', async () => {
  const secret =
    'apiVersion: v1\nkind: Secret\nmetadata: {name: a, namespace: default}\ndata: {a: "ENC[AES256_GCM,data:x]"}\nsops: {mac: "ENC[x]"}\n';
  const patch = 'apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: a}\n$patch: delete\n';
  const files = { 'secret.yaml': secret, 'gone.yaml': patch, 'web.yaml': nodePortService(30001) };
  expect((await checkFiles(files)).summary).toMatchObject({ errors: 0, warnings: 0, skipped: 2 });
  expect(await findingsOf('schema/constraint', files, { as: 'install-extras' })).toHaveLength(1);
});
