import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { releaseNamed } from '../../../src/core/releases.ts';
import { diskFileSystem } from '../../../src/index.ts';
import { installConfig } from '../../../src/rule-api/example-builders/manifests.ts';
import { pullPinned } from '../../../src/schema/exact/pull.ts';
import { openSet } from '../../../src/schema/exact/stored-set.ts';
import { createSchemaStore } from '../../../src/schema/schema-set.ts';
import { withReadAhead } from '../../../src/syntax/read-ahead.ts';
import { checkFiles } from '../../support/check.ts';
import { folderWith } from '../../support/cli.ts';
import { crdOfFeatureSet, pinned, schemaFindings, widget, widgetCrd } from './fixtures.ts';

async function cacheWith(files, target?) {
  const [{ pin, mirrored }, cacheDirectory] = [pinned(files, target), folderWith()];
  const { folder } = await pullPinned(pin, { mirror: folderWith(mirrored), cacheDirectory });
  return { cacheDirectory, folder };
}

function schemaSetOf(cacheDirectory) {
  const sources = { files: withReadAhead(diskFileSystem), userSchemas: [], requireExact: false, treeFiles: () => [] };
  return createSchemaStore({ ...sources, options: { cacheDirectory } }).forCluster(releaseNamed('4.20'), []);
}

const featureGate = (name) =>
  `apiVersion: config.openshift.io/v1\nkind: FeatureGate\nmetadata: {name: cluster}\nspec: {featureSet: ${name}}\n`;

test.each([
  ['nothing', {}, '4.20', 1],
  ['OKD', {}, 'okd-4.20', 2],
  ['the install-config', { 'install-config.yaml': installConfig('featureSet: TechPreviewNoUpgrade') }, '4.20', 3],
  ['a FeatureGate', { 'manifests/gate.yaml': featureGate('CustomNoUpgrade') }, '4.20', 4],
])('%s picks the feature set', async (_, files, release, maximum) => {
  const names = ['Default', 'OKD', 'TechPreviewNoUpgrade,DevPreviewNoUpgrade', 'CustomNoUpgrade'];
  const { cacheDirectory } = await cacheWith(
    Object.fromEntries(names.map((name, index) => [`${index}.yaml`, crdOfFeatureSet(name, index + 1)])),
  );
  const ofSize = (size) =>
    schemaFindings({ ...files, 'manifests/widget.yaml': widget(`{size: ${size}}`) }, { cacheDirectory, release });
  expect([await ofSize(maximum), await ofSize(maximum + 1)]).toEqual([[], ['constraint spec.size']]);
});

test('a stable CRD replaces the alpha one, and those of hosted control planes are left out', async () => {
  const hosted = { annotations: { 'include.release.openshift.io/ibm-cloud-managed': 'true' } };
  const { cacheDirectory } = await cacheWith({
    'alpha.yaml': widgetCrd({ version: 'v1alpha1' }),
    'stable.yaml': widgetCrd(),
    'hosted.yaml': widgetCrd({ kind: 'Gadget', metadata: hosted }),
  });
  const schemas = schemaSetOf(cacheDirectory);
  expect(schemas.servedVersions({ group: 'example.com', kind: 'Widget' })).toEqual({ tier: 'exact', versions: ['v1'] });
  expect(['Widget', 'Gadget'].map((kind) => schemas.releaseHasKind({ group: 'example.com', kind }))).toEqual([
    true,
    false,
  ]);
});

test("a cluster's own CRD wins, and other targets do not use the set", async () => {
  const { cacheDirectory } = await cacheWith({ 'widget.yaml': widgetCrd() });
  const files = { 'widget.yaml': widget('{size: 4}') };
  expect(await schemaFindings({ ...files, 'crd.json': widgetCrd({ maximum: 9 }) }, { cacheDirectory })).toEqual([]);
  for (const target of [{ release: '4.19' }, { release: undefined, kubernetes: '1.33' }])
    expect(await schemaFindings(files, { cacheDirectory, ...target })).toEqual(['unchecked-kind kind']);
});

test('an aggregated kind is held to its types, but not to what its OpenAPI calls required', async () => {
  const tags = { type: 'array', items: { type: 'string', enum: ['a'] } };
  const spec = { type: 'object', required: ['tags', 'name'], properties: { tags, name: { type: 'string' } } };
  const definitions = {
    'com.github.openshift.api.image.v1.ImageStream': {
      type: 'object',
      properties: { spec: { $ref: '#/definitions/Spec' } },
    },
    Spec: spec,
  };
  const { cacheDirectory } = await cacheWith({ 'openapi.json': JSON.stringify({ definitions }) });
  const ofSpec = (text) => schemaFindings(widget(text, 'image.openshift.io/v1', 'ImageStream'), { cacheDirectory });
  expect(await ofSpec('{tags: [null, b], name: null}')).toEqual([]);
  expect(await ofSpec('{tags: a, nmae: b}')).toEqual(['type spec.tags', 'unknown-field spec.nmae']);
});

test('the Talos set gives its CRDs and its machine config schema', async () => {
  const files = { 'crd.yaml': widgetCrd({ group: 'metal.sidero.dev' }), 'config.schema.json': '{"title": "config"}' };
  const { cacheDirectory, folder } = await cacheWith(files, 'talos-1.12');
  expect(await schemaFindings(widget('{size: 4}', 'metal.sidero.dev/v1'), { cacheDirectory })).toEqual([
    'constraint spec.size',
  ]);
  const { index, parts } = openSet(diskFileSystem, folder).content();
  expect(JSON.parse(parts.get(index.documents['talos-machine-config']))).toEqual({ title: 'config' });
});

describe('a set that cannot be used', () => {
  const index = (folder) => join(folder, 'preflint-schemas.json');
  const part = (folder) => join(folder, 'parts', readdirSync(join(folder, 'parts'))[0]);
  const replaceIn = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

  test.each([
    ['a cut index', (folder) => writeFileSync(index(folder), '{"format":1'), /preflint-schemas\.json is damaged/],
    ['a later format', (folder) => replaceIn(index(folder), '"format":1', '"format":2'), /a newer preflint/],
    ['an edited part', (folder) => replaceIn(part(folder), ':3', ':2'), /parts\/\w+\.json is damaged/],
    ['a lost part', (folder) => rmSync(part(folder)), /no such file/],
  ])('for %s is left aside with a note, or stops --require-exact', async (_, damage, reason) => {
    const { cacheDirectory, folder } = await cacheWith({ 'widget.yaml': widgetCrd() });
    const options = { cacheDirectory, release: '4.20' };
    expect((await checkFiles(widget('{}'), { ...options, requireExact: true })).clusters[0].schemas).toBe('exact');
    damage(folder);
    const { clusters, findings } = await checkFiles(widget('{}'), options);
    expect(clusters[0].schemas).toBe('embedded');
    expect(findings.find(({ rule }) => rule === 'schema/unusable-schemas')?.message).toMatch(reason);
    await expect(checkFiles(widget('{}'), { ...options, requireExact: true })).rejects.toThrow(reason);
  });
});

test('--require-exact names the pull that is missing', async () => {
  await expect(checkFiles(widget('{}'), { release: '4.18', requireExact: true })).rejects.toThrow(
    'preflint schemas pull --release 4.18',
  );
});

test('a set in format 1, which every later release must open, is read', async () => {
  const files = {
    'widget.yaml': widget('text'),
    'set/preflint-schemas.json':
      '{"format":1,"target":"openshift-4.20","origin":"pulled","kinds":{"Widget.example.com":[{"featureSets":["Default"],"versions":{"v1":"c49e8822c6e33431d76b"}}]},"documents":{}}',
    'set/parts/c49e8822c6e33431d76b.json':
      '{"namespaced":true,"statusSubresource":false,"openApi":{"properties":{"spec":{"type":"object"}}}}',
  };
  const options = { paths: ['widget.yaml'], schemas: ['set'] };
  expect(await schemaFindings(files, { ...options, requireExact: true })).toEqual(['type spec']);
  expect(await schemaFindings(files, { ...options, release: '4.19' })).toContain('unusable-schemas apiVersion');
});
