// A plain build is put together without kustomize. The real program says whether the result is the same.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryFileSystem } from '../../src/core/file-system.ts';
import { kustomizationReader } from '../../src/sources/kustomize/kustomization.ts';
import { outputOf } from '../../src/sources/kustomize/origins.ts';
import { plainOutputOf } from '../../src/sources/kustomize/plain.ts';
import { findKustomize, runKustomize } from '../../src/sources/kustomize/run.ts';
import { sourcesOf } from '../../src/sources/kustomize/sources.ts';
import { hasProgram } from '../support/outside.ts';

function buildIn(tree) {
  const files = memoryFileSystem(tree, '/repo');
  const read = kustomizationReader(files);
  return { files, sources: sourcesOf(read('/repo/top'), read, files) };
}

/** As text, so that the order of keys counts. */
const shown = (objects) => objects.map(({ file, value }) => `${file.source.path} ${JSON.stringify(value)}`);

/** The number of trees that were plain. */
async function compare(trees) {
  const plain = trees.flatMap((tree) => {
    const build = buildIn(tree);
    const output = plainOutputOf(build.sources);
    return output ? [{ ...build, tree, output }] : [];
  });
  const outcomes = await Promise.all(plain.map(({ sources, files }) => runKustomize(findKustomize(), sources, files)));
  for (const [index, { tree, sources, output }] of plain.entries()) {
    const outcome = outcomes[index];
    const real = outcome.type === 'done' ? shown(outputOf(outcome.stdout, sources)) : outcome;
    expect.soft(shown(output), JSON.stringify(tree)).toEqual(real);
  }
  return plain.length;
}

const object = (type, name, more = '') => {
  const [apiVersion, kind] = type.split(' ');
  return `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n${more}`;
};
const alone = (text, fields = '') => ({
  'top/kustomization.yaml': `resources: [a.yaml]\n${fields}`,
  'top/a.yaml': text,
});
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 7, numRuns });
const oneOf = (...values) => fc.constantFrom(...values);

const VALUES = [
  ...'a yes On n true True null ~ 0 -0 7 -7 007 0x1f 0o7 1_000 1e3 1.0 0.125 .5 .inf 1:20 12345678901234567890'.split(
    ' ',
  ),
  ...'2024-01-02 2024-01-02T03:04:05Z << = é 🙂 a#b [] {} [a,1] [null] [[a]] {b:,c} !!str &x'.split(' '),
  ...[
    '',
    '""',
    '"yes"',
    '"7"',
    '"null"',
    '"~"',
    '"1e3"',
    '"0o7"',
    '"1_0"',
    '" a "',
    '"a\\tb"',
    '"a\\u0085"',
    '"a \\nb"',
  ],
  ...['"\\na"', '"2024-01-02"', "'it''s'", 'a # note', '# note', '# note\n  []', '# note\n  a', '[a, # note\n  b]'],
  ...[
    '{b: 1, a: }',
    '{b: 1, a: null}',
    '\n  - a\n  -',
    '\n  - name: a',
    '\n  name: a',
    '\n  name: [{}]',
    'a\n  b\n\n  c',
  ],
  ...['|', '|-', '|+', '>', '>-', '|2', '| # note'].flatMap((head) =>
    ['a', 'a\n  b', 'a\n    b\n  c', 'a\n\n  b\n', ' a\n  b', '\n  a', 'a \n  # b'].map((text) => `${head}\n  ${text}`),
  ),
  `${'long words '.repeat(20)} and  more`,
  `>\n  ${'long  words '.repeat(20)}`,
];
const KEYS = [
  'a',
  'B',
  'a2',
  'a10',
  'a01',
  'a100',
  'a19',
  'a-b',
  'a_b',
  'a.b',
  'ab',
  '"1"',
  '1',
  'on',
  '"on"',
  '__proto__',
];
const PLACES = [
  'data.a',
  'spec',
  'subjects',
  'roleRef',
  'metadata.namespace',
  'metadata.labels',
  'metadata.labels.a',
  'metadata.annotations',
  'metadata.annotations.a',
  'spec.template.spec.volumes',
  'spec.template.spec.serviceAccountName',
];

function withValueAt(place, value, name) {
  const steps = place.split('.');
  const text = steps.reduceRight((inner, step, index) => {
    const isLast = index === steps.length - 1;
    return isLast ? `${step}: ${inner}` : `${step}:\n${inner.replace(/^(?=.)/gm, '  ')}`;
  }, value);
  const type = /^(?:subjects|roleRef)/.test(place) ? 'rbac.authorization.k8s.io/v1 RoleBinding' : 'apps/v1 Deployment';
  return object(type, name, `${text.replace(/^metadata:\n/, '')}\n`);
}

const TYPES = [
  ...['Namespace', 'ConfigMap', 'Service', 'ServiceAccount', 'PersistentVolume', 'Node'].map((kind) => `v1 ${kind}`),
  ...['Role', 'ClusterRole', 'RoleBinding', 'ClusterRoleBinding'].map((kind) => `rbac.authorization.k8s.io/v1 ${kind}`),
  ...['Widget', 'WidgetSet', 'Service', 'APIService'].map((kind) => `example.org/v1 ${kind}`),
  'apps/v1 Deployment',
  'batch/v1 Job',
  'gateway.networking.k8s.io/v1 GatewayClass',
  'apiextensions.k8s.io/v1 CustomResourceDefinition',
  'apiregistration.k8s.io/v1 APIService',
  'admissionregistration.k8s.io/v1 MutatingWebhookConfiguration',
];
const names = oneOf('a', 'a-b', 'b', 'c', 'default');
const namespaces = oneOf('', '', 'namespace: one\n', 'namespace: one-more\n', 'namespace: default\n');
const indented = (line) => line && `  ${line}`;
const objects = fc
  .tuple(oneOf(...TYPES, 'v1 ServiceAccount'), names, namespaces, names, namespaces)
  .map(([type, name, namespace, subject, where]) => {
    const subjects = `subjects:\n- kind: ServiceAccount\n  name: ${subject}\n${indented(where)}`;
    return object(type, name, indented(namespace) + (type.endsWith('Binding') ? subjects : ''));
  });
const texts = fc.array(objects, { minLength: 1, maxLength: 2 }).map((some) => some.join('---\n'));
const trees = fc
  .tuple(
    fc.array(texts, { minLength: 3, maxLength: 3 }),
    fc.array(namespaces, { minLength: 3, maxLength: 3 }),
    oneOf(
      'resources: [a.yaml, ../base]',
      'resources: [a.yaml]\nbases: [../base/]',
      'components: [../part]\nresources: [./a.yaml, ../base]',
      'components: [../part]',
    ),
  )
  .map(([[top, base, part], [ofTop, ofBase, ofPart], lists]) => ({
    'top/kustomization.yaml': `${ofTop}${lists}\n`,
    'top/a.yaml': top,
    'base/kustomization.yaml': `${ofBase}resources: [a.yaml]\n`,
    'base/a.yaml': base,
    'part/kustomization.yaml': `kind: Component\n${ofPart}resources: [a.yaml]\n`,
    'part/a.yaml': part,
  }));

const block = (text, indent) => text.replace(/^(?=.)/gm, ' '.repeat(indent));
const patching = (operations, target = '{kind: Widget}') =>
  `patches:\n- target: ${target}\n  patch: |\n${block(operations, 4)}\n`;
const operation = (op, path, value) =>
  `- op: ${op}\n  path: ${path}\n${value === undefined ? '' : block(`value: ${value}\n`, 2)}`;

const widget = (name, more = '') =>
  object('example.org/v1 Widget', name, `spec:\n  list: [a, {b: 1}]\n  map: {a: 1, b: [c]}\n  none:\n${more}`);
const POINTERS =
  `/spec /other /spec/new /spec/new/deep /spec/none /spec/none/a /spec/map /spec/map/a /spec/map/a/b /spec/map/b/0
  /spec/map/0 /spec/map/- /spec/map/on /spec/list/- /spec/list/0 /spec/list/1/b /spec/list/2 /spec/list/3 /spec/list/01
  /spec/list/-1 /spec/list/-/b /spec/a~1b /metadata/name /kind /items spec`.split(/\s+/);
const operations = fc
  .tuple(
    oneOf('add', 'add', 'replace', 'remove', 'test'),
    oneOf(...POINTERS),
    oneOf('a', '7', '{z: 1, b: []}', '{}', 'null'),
  )
  .map(([op, path, value]) => operation(op, path, op === 'remove' ? undefined : value));
const targets = oneOf(
  ...[
    'kind: Widget',
    'kind: Service',
    'group: example.org',
    'group: rbac.authorization.k8s.io, version: v1',
    'version: v1',
  ],
  ...[
    'kind: Namespace',
    'kind: Namespace, name: a',
    'name: a',
    'kind: ServiceAccount, name: a',
    'kind: Widget, name: a.b',
  ],
  ...['kind: Role', 'kind: Widget, namespace: one', 'group: ""'],
).map((target) => `{${target}}`);
const patchedTrees = fc
  .tuple(trees, oneOf('top', 'base', 'part'), targets, fc.boolean())
  .map(([tree, owner, target, isInFile]) => {
    const [path, added] = [`${owner}/kustomization.yaml`, operation('add', '/extra', 'a')];
    const patches = isInFile ? `patches:\n- {path: patch.yaml, target: ${target}}\n` : patching(added, target);
    return { ...tree, [path]: tree[path] + patches, [`${owner}/patch.yaml`]: added };
  });

describe.skipIf(!hasProgram('kustomize'))('kustomize writes the same', { timeout: 120_000 }, () => {
  test.each(PLACES)('for any value at %s', async (place) => {
    const all = VALUES.map((value, index) => withValueAt(place, value, `object-${index}`));
    const kept = all.filter((text) => plainOutputOf(buildIn(alone(text)).sources));
    const text = [object('v1 ConfigMap', 'first'), ...kept].join('---\n');
    expect(await compare([alone(text), alone(text, 'namespace: one')])).toBe(2);
  });

  test('for any value in a JSON patch, or in its target', async () => {
    const values = [...VALUES, '1000000', '123456789012345', '"<a&b>"'];
    const holders = values.map((value, index) => widget(`w${index}`, block(`own: ${value}\n`, 2)));
    const kept = holders.filter((text) => plainOutputOf(buildIn(alone(text)).sources));
    expect(await compare([alone(kept.join('---\n'), patching(operation('add', '/spec/new', 'a')))])).toBe(1);
    const bringing = values.map((value) => alone(widget('a'), patching(operation('add', '/spec/new', value))));
    expect(await compare(bringing)).toBeGreaterThan(30);
  });

  test('for any operations', async () => {
    const lists = sample(fc.array(operations, { minLength: 1, maxLength: 2 }), 600);
    expect(await compare(lists.map((list) => alone(widget('a'), patching(list.join('')))))).toBeGreaterThan(60);
  });

  test('for any target, at any level of a tree', async () => {
    expect(await compare(sample(patchedTrees, 300))).toBeGreaterThan(60);
  });

  test('for any keys', async () => {
    const maps = sample(fc.shuffledSubarray(KEYS, { minLength: 2, maxLength: 7 }), 40);
    const data = maps.map((keys) => `data:\n${keys.map((key) => `  ${key}: a\n`).join('')}`);
    expect(await compare(data.map((text) => alone(object('v1 ConfigMap', 'a', text))))).toBeGreaterThan(10);
  });

  test('for any tree of bases, components and namespaces', async () => {
    expect(await compare(sample(trees, 200))).toBeGreaterThan(60);
  });
});

const MAP = object('v1 ConfigMap', 'a');

test('resources and a namespace need no kustomize', () => {
  const [{ value }] = plainOutputOf(buildIn(alone(MAP, 'namespace: one')).sources);
  expect(value.metadata).toEqual({ name: 'a', namespace: 'one' });
});

test.each([
  ['another field', alone(MAP, 'namePrefix: a-')],
  ['a strategic merge patch', alone(MAP, patching(MAP))],
  ['a patch of the metadata', alone(widget('a'), patching(operation('add', '/metadata/labels', '{a: b}')))],
  ['a patch of what is absent', alone(widget('a'), patching(operation('replace', '/spec/new', 'a')))],
  [
    'an indented patch',
    {
      ...alone(widget('a'), 'patches: [{path: p.yaml, target: {kind: Widget}}]'),
      'top/p.yaml': block(operation('remove', '/spec'), 2),
    },
  ],
  ['a patch in flow style', alone(widget('a'), patching('[{op: remove, path: /spec}]'))],
  ['another kind', alone(MAP, 'kind: Kustomisation')],
  ['a list of objects', alone('apiVersion: v1\nkind: List\nitems: []\n')],
  ['a document that is no object', alone(`${MAP}---\na: b\n`)],
  ['a block in a last line that is not ended', alone(`${MAP}data:\n  a: |\n    b`)],
  ['an object twice', alone(`${MAP}---\n${MAP}`)],
  ['local config', alone(`${MAP}  annotations: {config.kubernetes.io/local-config: "true"}\n`)],
  ['an empty item', { ...alone(MAP), 'top/kustomization.yaml': 'resources: [a.yaml, ""]' }],
  [
    'a base that holds its user',
    { 'top/kustomization.yaml': 'resources: [..]', 'kustomization.yaml': 'resources: [a.yaml]', 'a.yaml': MAP },
  ],
  [
    'a base among the components',
    {
      'top/kustomization.yaml': 'components: [b]',
      'top/b/kustomization.yaml': 'resources: [a.yaml]',
      'top/b/a.yaml': MAP,
    },
  ],
])('%s is left to kustomize', (_, tree) => {
  expect(plainOutputOf(buildIn(tree).sources)).toBeUndefined();
});
