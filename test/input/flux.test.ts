import { describe, expect, test } from 'vitest';
import { memoryFileSystem } from '../../src/index.ts';
import { expand } from '../../src/sources/flux/envsubst.ts';
import { checkFiles } from '../support/check.ts';
import { CHART, CLONE, faultsIn, flux, object, release, service, URL } from '../support/gitops.ts';
import { hasProgram } from '../support/outside.ts';

const CLASH = 'error service/node-port-clash b/s.yaml: nodePort: 30080';
const TWO = { 'a/s.yaml': service('a', 30080), 'b/s.yaml': service('b', 30080) };
const SOURCE = object(
  'source.toolkit.fluxcd.io/v1',
  'GitRepository',
  { name: 'flux-system', namespace: 'flux-system' },
  { spec: { interval: '1m', url: URL } },
);
const filling = (postBuild, port = '${PORT}', more = {}) => ({
  'cluster/web.yaml': flux('web', './web', { postBuild }),
  'web/s.yaml': service('web', port),
  ...more,
});
const values = (kind, data) => ({
  'cluster/values.yaml': object('v1', kind, { name: 'values', namespace: 'flux-system' }, data),
});
const from = (kind) => ({ substituteFrom: [{ kind, name: 'values' }] });

test('what one cluster gets is checked together, and each file counts once', async () => {
  const files = { ...TWO, 'clusters/east/all.yaml': flux('a', './a') + flux('b', './b') };
  expect(await faultsIn(files)).toEqual([CLASH]);
  expect((await checkFiles(files)).summary).toMatchObject({ files: 3, objects: 4 });
  expect(await faultsIn({ ...files, ...CLONE }, { paths: ['a/s.yaml'] })).toEqual([CLASH]);
});

test.each([
  ['two clusters', { 'clusters/east/a.yaml': flux('a', './a'), 'clusters/west/b.yaml': flux('b', './b') }],
  [
    'a kubeconfig',
    { 'c/all.yaml': flux('a', './a') + flux('b', './b', { kubeConfig: { secretRef: { name: 'far' } } }) },
  ],
])('%s keep deliveries apart', async (_, files) => {
  expect(await faultsIn({ ...TWO, ...files })).toEqual([]);
});

test('a folder with no kustomization is taken with those below it, less what .sourceignore names', async () => {
  const files = { ...TWO, ...CLONE, 'c/all.yaml': flux('all', './') + SOURCE };
  expect(await faultsIn(files)).toEqual([CLASH]);
  expect(await faultsIn({ ...files, '.sourceignore': '/b/\n' })).toEqual([]);
});

test('the top of a source that may be any repository is not followed', async () => {
  expect(await faultsIn({ ...TWO, 'c/all.yaml': flux('all', './') })).toEqual([]);
});

test('where Flux fills in variables, those of a component that nothing uses are unknown', async () => {
  const unused = {
    'spare/kustomization.yaml': 'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [s.yaml]\n',
    'spare/s.yaml': service('spare', '${PORT}'),
  };
  expect(await faultsIn(filling({ substitute: { A: 'a' } }, 30080, unused))).toEqual([]);
  expect(await faultsIn(filling(undefined, 30080, unused))).toHaveLength(1);
});

test('without kustomize, what the build would replace is not judged', async () => {
  const patch = '[{op: replace, path: /spec/path, value: ./web}]';
  const files = {
    'c/kustomization.yaml': `resources: [web.yaml]\npatches: [{target: {kind: Kustomization}, patch: "${patch}"}]\n`,
    'c/web.yaml': flux('web', './patched'),
    'd/shop.yaml': flux('shop', './web', { targetNamespace: 'shop' }),
    'web/namespace.yaml': object('v1', 'Namespace', { name: '_' }, {}),
  };
  expect(await faultsIn(files, { render: false })).toEqual([]);
});

test('an artifact may be packed from a folder of the repository', async () => {
  const packed = (name) => flux(name, `./${name}`, { sourceRef: { kind: 'OCIRepository', name: 'flux-system' } });
  const files = {
    'k/c/all.yaml': packed('a') + packed('b'),
    'k/a/s.yaml': TWO['a/s.yaml'],
    'k/b/s.yaml': TWO['b/s.yaml'],
  };
  expect(await faultsIn(files)).toEqual([CLASH.replace('b/s', 'k/b/s')]);
});

test('for one file, only the deliveries that bear on it are read', async () => {
  const files = { ...CLONE, 'c/all.yaml': flux('a', './a') + flux('b', './b'), 'b/s.yaml': service('b', 30080) };
  const readsOfOther = async (text) => {
    const disk = memoryFileSystem({ ...files, 'a/s.yaml': text }, '/project');
    const parsed = [];
    const remembered = (path, read) => parsed.push(path) && read();
    await checkFiles({}, { paths: ['a/s.yaml'], files: { ...disk, remembered } });
    return parsed.includes('/project/b/s.yaml');
  };
  expect(await readsOfOther(object('v1', 'ConfigMap', { name: 'a' }, {}))).toBe(false);
  expect(await readsOfOther(service('a', 30081))).toBe(true);
});

test.each([
  ['a number', filling({ substitute: { PORT: '30080' } }), []],
  ['a wrong value', filling({ substitute: { PORT: 'web' } }), ['error schema/type cluster/web.yaml: PORT: web']],
  [
    'a default',
    filling({ substitute: { A: 'a' } }, '${PORT:=web}'),
    ['error schema/type web/s.yaml: nodePort: ${PORT:=web}'],
  ],
  [
    'a ConfigMap',
    filling(from('ConfigMap'), '${PORT}', values('ConfigMap', { data: { PORT: 'web' } })),
    ['error schema/type web/s.yaml: nodePort: ${PORT}'],
  ],
  ['nothing from a Secret', filling(from('Secret'), '${PORT}', values('Secret', { stringData: { PORT: 'web' } })), []],
  ['no default that an unseen source may override', filling(from('ConfigMap'), '${PORT:=web}'), []],
])('postBuild fills in %s', async (_, files, expected) => {
  expect(await faultsIn(files)).toEqual(expected);
});

test.each([
  ['${A}-${B}', 'Ab-'],
  ['${B:=x} ${B:-y} ${A:=z} ${B:=${A}}', 'x y Ab Ab'],
  ['$A $${A}', '$A ${A}'],
  ['${A^^} ${A,,} ${A/b/c}', 'AB ab Ac'],
  ['${C:=x} ${A:1}', '${C:=x} ${A:1}'],
])('%s expands to %s', (text, expected) => {
  expect(expand(text, (name) => ({ A: 'Ab', B: null })[name])).toBe(expected);
});

describe.skipIf(!hasProgram('kustomize'))('with kustomize', () => {
  const setType = (value) => ({
    target: { kind: 'Service' },
    patch: `- op: replace\n  path: /spec/type\n  value: ${value}\n`,
  });
  const WEB = { 'web/kustomization.yaml': 'resources: [../shared/s.yaml]\n', 'shared/s.yaml': service('web', 30080) };

  test('a kustomization may read outside its folder, and a patch is reported where it is written', async () => {
    expect(await faultsIn({ ...WEB, 'c/web.yaml': flux('web', './web') })).toEqual([]);
    expect(await faultsIn({ ...WEB, 'c/web.yaml': flux('web', './web', { patches: [setType('Open')] }) })).toEqual([
      expect.stringMatching(/^error .* c\/web.yaml: value: Open$/),
    ]);
  });

  test('a component and the target namespace apply to a folder with no kustomization', async () => {
    const files = {
      'c/web.yaml': flux('web', './a', { components: ['../b'], targetNamespace: 'Shop' }),
      'b/kustomization.yaml': 'apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [s.yaml]\n',
      ...TWO,
    };
    expect(await faultsIn(files)).toEqual([
      CLASH,
      expect.stringMatching(/^error .* c\/web.yaml: targetNamespace: Shop$/),
    ]);
  });

  test("a parent's patch reaches its children, and one that it leaves out is not judged without it", async () => {
    const patch = flux('any', undefined, { postBuild: { substitute: { PORT: '30080' } } });
    const files = (listed) => ({
      'c/root.yaml': flux('root', './apps', { patches: [{ target: { kind: 'Kustomization' }, patch }] }),
      'apps/kustomization.yaml': `resources: [${listed}]\n`,
      'apps/a/ks.yaml': flux('a', './a'),
      'apps/b/ks.yaml': flux('b', './b'),
      'a/s.yaml': service('a', 30080),
      'b/s.yaml': service('b', '${PORT}'),
    });
    expect(await faultsIn(files('a/ks.yaml, b/ks.yaml'))).toEqual([
      expect.stringMatching(/^error service\/node-port-clash c\/root.yaml: PORT/),
    ]);
    expect(await faultsIn(files('a/ks.yaml'))).toEqual([]);
  });

  test('a cluster that manages its own Kustomization is followed once', async () => {
    const files = {
      'clusters/east/flux-system/kustomization.yaml': 'resources: [sync.yaml]\n',
      'clusters/east/flux-system/sync.yaml': flux('flux-system', './clusters/east'),
      'clusters/east/all.yaml': flux('a', './a') + flux('b', './b'),
      ...TWO,
    };
    expect(await faultsIn(files)).toEqual([CLASH]);
    expect((await checkFiles(files)).summary.objects).toBe(5);
  });
});

describe.skipIf(!hasProgram('helm'))('with helm', () => {
  const installing = (chart, spec, more) =>
    faultsIn({ ...CHART, 'c/web.yaml': release('web', { chart: './chart', ...chart }, spec), ...more });

  test('a HelmRelease renders a chart of this repository with its values', async () => {
    expect(await installing({}, {})).toEqual([]);
    expect(await installing({}, { values: { service: { type: 'Open' } } })).toEqual([
      expect.stringMatching(/^error .* c\/web.yaml: type: Open$/),
    ]);
  });

  test('valuesFiles take the place of the defaults', async () => {
    const prod = { 'prod.yaml': 'service: {type: NodePort}\n' };
    expect(await installing({ valuesFiles: ['chart/values.yaml', 'prod.yaml'] }, {}, prod)).toEqual([]);
    expect(await installing({ valuesFiles: ['prod.yaml'] }, {}, prod)).toEqual([
      expect.stringMatching(/^error .*: ports:$/),
    ]);
  });

  test('what a post-renderer may mend is not reported', async () => {
    const postRenderers = [{ kustomize: { patches: [{ target: { kind: 'Service' }, patch: '[]' }] } }];
    expect(await installing({}, { values: { service: { type: 'Open' } }, postRenderers })).toEqual([]);
  });
});
