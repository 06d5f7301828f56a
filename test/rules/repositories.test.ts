// What lies in real repositories, and reaches a server only in another form or by another way.
import { describe, expect, test } from 'vitest';
import { installConfig, manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles, findingsOf } from '../support/check.ts';

const severitiesOf = async (rule, input, options = {}) =>
  (await findingsOf(rule, input, options)).map(({ severity }) => severity);

const inInstall = (text) => ({ 'install-config.yaml': installConfig(), 'manifests/a.yaml': text });

const inTalos = (text) => `cluster:\n  inlineManifests:\n  - name: a\n    contents: ${JSON.stringify(text)}\n`;

test('a resourceVersion is an error, but for an export that kubectl will put back', async () => {
  const exported = 'apiVersion: v1\nkind: Namespace\nmetadata: {name: shop, uid: 6f1c, resourceVersion: "81"}\n';
  expect(await severitiesOf('api/resource-version-set', exported)).toEqual(['warning']);
  expect(await severitiesOf('api/resource-version-set', exported.replace('uid: 6f1c, ', ''))).toEqual(['error']);
  expect(await severitiesOf('api/resource-version-set', inInstall(exported))).toEqual(['error']);
  expect(await severitiesOf('api/resource-version-set', inTalos(exported))).toEqual(['error']);
});

describe('an API version that the target lacks', () => {
  const RULE = 'schema/unserved-version';
  const policy = (version) => manifest(`admissionregistration.k8s.io/${version}`, 'MutatingAdmissionPolicy', '');

  test.each(['v1beta1', 'v1'])('is a warning in %s of a young kind, until a release is named', async (version) => {
    expect(await severitiesOf(RULE, policy(version))).toEqual(['warning']);
    expect(await severitiesOf(RULE, policy(version), { release: '4.21' })).toEqual(['error']);
    expect(await severitiesOf(RULE, inInstall(policy(version)))).toEqual(['error']);
  });

  test('is a warning where a Talos config may switch it on', async () => {
    expect(await severitiesOf(RULE, inTalos(policy('v1beta1')), { kubernetes: '1.34' })).toEqual(['warning']);
  });

  test.each([
    ['batch/v1beta1', 'CronJob'],
    ['apps/v2', 'Deployment'],
    ['admissionregistration.k8s.io/vl', 'MutatingAdmissionPolicy'],
  ])('stays an error for %s %s', async (apiVersion, kind) => {
    expect(await severitiesOf(RULE, manifest(apiVersion, kind, ''))).toEqual(['error']);
  });
});

test('the install strategy that operator-sdk has yet to fill in is unknown, except to bootstrap', async () => {
  const base = (strategy) =>
    manifest(
      'operators.coreos.com/v1alpha1',
      'ClusterServiceVersion',
      `spec:\n  displayName: Tides\n  install: {strategy: "${strategy}", spec: {deployments: null}}`,
    );
  expect(await severitiesOf('schema/required', base(''))).toEqual([]);
  expect(await severitiesOf('schema/required', base('deployment'))).toEqual(['error']);
  expect(await severitiesOf('schema/required', inInstall(base('')))).toEqual(['error']);
});

test.each(['input', 'input/web.yaml'])('what a generator takes from %s may be partial, or a template', async (path) => {
  const { findings } = await checkFiles({
    'kustomization.yaml': 'generators: [policies.yaml]\n',
    'policies.yaml': manifest('example.com/v1', 'PolicyGenerator', `policies: [{manifests: [{path: ${path}}]}]`),
    'input/web.yaml': [
      manifest('apps/v1', 'Deployment', 'status: {readyReplicas: 1}'),
      manifest('v1', 'Secret', `data: '{{ copySecretData "hub" "web" }}'`),
      manifest('v1', 'ConfigMap', 'data: {port: 80}'),
    ].join('---\n'),
  });
  expect(findings.filter(({ severity }) => severity !== 'note')).toMatchObject([{ field: 'data.port' }]);
});

test.each([
  ['hosts/node.yaml', 'network: *SHARED\n', 'error'],
  ['templates/map.yaml', manifest('v1', 'ConfigMap', 'data: ['), 'error'],
  ['web/map.yaml', manifest('v1', 'ConfigMap', 'data: {{ settings }}'), 'warning'],
])('bad syntax in %s is an error unless a placeholder causes it', async (path, text, severity) => {
  expect(await severitiesOf('yaml/syntax', { [path]: text })).toEqual([severity]);
});

test("Go's vendor folder is passed over, and any other is checked", async () => {
  const broken = manifest('v1', 'ConfigMap', 'data: 1');
  const files = { 'go/vendor/modules.txt': '', 'go/vendor/a.yaml': broken, 'gitops/vendor/a.yaml': broken };
  expect((await checkFiles(files)).findings.map(({ file }) => file)).toEqual(['gitops/vendor/a.yaml']);
});
