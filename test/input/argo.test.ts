import { describe, expect, test } from 'vitest';
import { checkFiles } from '../support/check.ts';
import { application, applicationSet, CHART, CLONE, faultsIn, service, URL } from '../support/gitops.ts';
import { hasProgram } from '../support/outside.ts';

const CLASH = 'error service/node-port-clash apps/b/s.yaml: nodePort: 30080';
const TWO = { 'apps/a/s.yaml': service('web', 30080), 'apps/b/s.yaml': service('web', 30080) };
const [A, B] = [application('a', { path: 'apps/a' }), application('b', { path: 'apps/b' })];
const set = (...parts) => ({ 'argo/set.yaml': applicationSet(...parts) });
const folders = (...directories) => ({ git: { repoURL: URL, revision: 'HEAD', directories } });

test.each([
  ['two Applications', { 'argo/a.yaml': A, 'more/b.yaml': B }],
  [
    'the name and the address of the own cluster',
    {
      'argo/all.yaml':
        A + application('b', { path: 'apps/b' }, { destination: { name: 'in-cluster', namespace: 'b' } }),
    },
  ],
  [
    'an Application of Applications',
    {
      'root.yaml': application('root', { path: 'argo', directory: { recurse: true } }),
      'argo/envs/a/a.yaml': A,
      'argo/envs/b/b.yaml': B,
    },
  ],
  [
    'a list generator',
    set({ list: { elements: [{ app: 'a' }, { app: 'b' }] } }, '{{app}}', { path: 'apps/{{ app }}' }),
  ],
  ['a git generator of folders', set(folders({ path: 'apps/*' }), '{{path.basename}}', { path: '{{path}}' })],
  [
    'a Go template',
    set(
      folders({ path: 'apps/*' }),
      '{{ index .path.segments 1 | lower }}',
      { path: '{{ .path.path }}' },
      { goTemplate: true },
    ),
  ],
  [
    'a git generator of files',
    {
      ...set({ git: { repoURL: URL, files: [{ path: 'sites/*.json' }] } }, '{{app.name}}', {
        path: 'apps/{{app.name}}',
      }),
      'sites/x/a.json': '{"app": {"name": "a"}}',
      'sites/y/b.json': '{"app": {"name": "b"}}',
    },
  ],
])('one destination is one cluster: %s', async (_, files) => {
  expect(await faultsIn({ ...TWO, ...files })).toEqual([CLASH]);
});

test.each([
  [
    'another destination',
    { 'argo/all.yaml': A + application('b', { path: 'apps/b' }, { destination: { name: 'far' } }) },
  ],
  ['the Argo CD of another cluster', { 'clusters/east/a.yaml': A, 'clusters/west/b.yaml': B }],
  [
    'an alternative of the same name',
    {
      'argo/a.yaml': A,
      'argo/b.yaml': application('a', { path: 'apps/b' }, { destination: { name: 'in-cluster', namespace: 'b' } }),
    },
  ],
  [
    'another repository',
    { ...CLONE, 'argo/all.yaml': A + application('b', { path: 'apps/b', repoURL: 'https://example.com/other' }) },
  ],
  ['another revision', { 'argo/all.yaml': A + application('b', { path: 'apps/b', targetRevision: 'v1' }) }],
  ['a plugin', { 'argo/all.yaml': A + application('b', { path: 'apps/b', plugin: { name: 'own' } }) }],
  [
    'an excluded file',
    { 'argo/all.yaml': A + application('b', { path: 'apps/b', directory: { exclude: '{s,t}.yaml' } }) },
  ],
  ['a folder below', { 'argo/all.yaml': A + application('b', { path: 'apps' }) }],
  [
    'an excluded folder',
    set(folders({ path: 'apps/*' }, { path: 'apps/b', exclude: true }), '{{path.basename}}', { path: '{{path}}' }),
  ],
  ['a generator that asks a cluster', set({ clusters: {} }, '{{name}}', { path: 'apps/{{name}}' })],
])('what comes by %s is apart, and is still read', async (_, files) => {
  expect(await faultsIn({ ...TWO, ...files })).toEqual([]);
  expect(await faultsIn({ ...TWO, ...files, 'apps/b/s.yaml': service('web', 'x') })).toEqual([
    'error schema/type apps/b/s.yaml: nodePort: x',
  ]);
});

test('the config can give a delivered folder its own release', async () => {
  const config = 'version: 1\noverrides:\n- path: apps/b\n  release: "4.16"\n';
  const { clusters } = await checkFiles({ ...TWO, 'argo/all.yaml': A + B, 'preflint.yaml': config });
  expect(clusters.filter(({ release }) => release === '4.16').map(({ root }) => root)).toEqual(['apps/b']);
});

test('clusters: in the config joins kustomizations, charts and loose files', async () => {
  const config = { 'preflint.yaml': 'version: 1\nclusters:\n- folders: [apps/a, apps/b]\n' };
  const files = { 'apps/a/s.yaml': service('a', 30080), 'apps/a/kustomization.yaml': 'resources: [s.yaml]\n' };
  const chart = { 'apps/b/Chart.yaml': CHART['chart/Chart.yaml'], 'apps/b/templates/s.yaml': service('b', 30080) };
  for (const other of [chart, { 'apps/b/s.yaml': service('b', 30080) }]) {
    expect(await faultsIn({ ...files, ...other })).toEqual([]);
    for (const paths of [[], ['apps/a']])
      expect(await faultsIn({ ...files, ...other, ...config }, { paths })).toEqual([
        expect.stringMatching(/^error service\/node-port-clash/),
      ]);
  }
});

test.skipIf(!hasProgram('kustomize'))(
  "an Application's kustomize settings are applied, and reported in it",
  async () => {
    const patches = [
      { target: { kind: 'Service' }, patch: '- op: replace\n  path: /spec/ports/0/nodePort\n  value: 30081\n' },
    ];
    const files = (kustomize) => ({
      ...TWO,
      'apps/b/kustomization.yaml': 'resources: [s.yaml]\n',
      'argo/all.yaml': A + application('b', { path: 'apps/b', kustomize }),
    });
    expect(await faultsIn(files({}))).toEqual([CLASH]);
    expect(await faultsIn(files({ patches }))).toEqual([]);
    expect(await faultsIn(files({ patches, namePrefix: 'My_' }))).toEqual([
      expect.stringMatching(/^error .* argo\/all.yaml: namePrefix: My_$/),
    ]);
  },
);

describe.skipIf(!hasProgram('helm'))('with helm', () => {
  const BAD = 'service:\n  type: Open\n';
  const web = (helm) => application('web', { path: 'chart', helm });

  test.each([
    ['a values file', web({ valueFiles: ['bad.yaml'] }), 'chart/bad.yaml: type: Open'],
    ['a values file from the top', web({ valueFiles: ['/chart/bad.yaml'] }), 'chart/bad.yaml: type: Open'],
    [
      'a values file of another source',
      application('web', undefined, {
        sources: [
          { repoURL: URL, path: 'chart', helm: { valueFiles: ['$own/chart/bad.yaml'] } },
          { repoURL: URL, ref: 'own' },
        ],
      }),
      'chart/bad.yaml: type: Open',
    ],
    ['values as text', web({ values: BAD }), 'argo/web.yaml: type: Open'],
    [
      'a block of values',
      web({ valuesObject: { ports: [{ port: 80, protocol: 'HTTP' }] } }),
      'argo/web.yaml: protocol: HTTP',
    ],
    [
      'a parameter',
      web({ valueFiles: ['bad.yaml'], parameters: [{ name: 'service.type', value: 'Shut' }] }),
      'argo/web.yaml: value: Shut',
    ],
  ])('a fault from %s is reported there', async (_, text, place) => {
    const found = await faultsIn({ ...CHART, 'chart/bad.yaml': BAD, 'argo/web.yaml': text });
    expect(found.map((one) => one.replace(/^error \S+ /, ''))).toEqual([place]);
  });

  test('a file parameter gives its content, and its name cannot make helm read another file', async () => {
    const given = (name) =>
      faultsIn({
        ...CHART,
        'chart/type.txt': 'Open',
        'argo/web.yaml': web({ fileParameters: [{ name, path: 'type.txt' }] }),
      });
    expect(await given('service.type')).toEqual([expect.stringMatching(/^error .* argo\/web.yaml: path: type.txt$/)]);
    expect(await given('service.type=chart/type.txt,other')).toEqual([]);
  });

  test('a chart is judged with the values that it gets, not with its defaults', async () => {
    const files = { ...CHART, 'chart/values.yaml': `${BAD}ports: [{port: 80}]\n` };
    expect(await faultsIn(files)).toHaveLength(1);
    expect(await faultsIn({ ...files, 'argo/web.yaml': web({ values: 'service: {type: NodePort}' }) })).toEqual([]);
  });

  test('the Applications that a chart renders are followed', async () => {
    const root = { 'root/Chart.yaml': CHART['chart/Chart.yaml'], 'root/values.yaml': 'apps: [a, b]\n' };
    const template = `{{- range .Values.apps }}\n${application('NAME', { path: 'apps/NAME' }).replaceAll('NAME', '{{ . }}')}{{- end }}\n`;
    expect(await faultsIn({ ...TWO, ...root, 'root/templates/apps.yaml': template })).toEqual([CLASH]);
  });
});

test('a sync wave that is a number is refused, even in a kind with no schema at hand', async () => {
  const waved = (wave) => ({ 'a.yaml': A.replace('metadata:', `metadata:\n  annotations:\n    wave: ${wave}`) });
  expect(await faultsIn(waved('5'))).toEqual(['error schema/type a.yaml: wave: 5']);
  expect(await faultsIn(waved('"5"'))).toEqual([]);
});

test('Applications that deliver themselves to many clusters come to an end', async () => {
  const elements = ['a', 'b', 'c'].map((name) => ({ name }));
  const text = applicationSet({ list: { elements } }, '{{name}}', { path: 'argo' }).replace(
    /server: .*/,
    'name: "{{name}}"',
  );
  expect(await faultsIn({ 'argo/set.yaml': text })).toEqual([]);
});
