// The editor shows what the command line would, as files and folders come and go.
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { manifest, nodePortService } from '../../src/rule-api/example-builders/manifests.ts';
import { folderWith } from '../support/cli.ts';
import { hasProgram } from '../support/outside.ts';
import { eventually, startEditor } from './client.ts';

const CLASH = ['service/node-port-clash'];
const [API, WEB] = [nodePortService(30001, 'api'), nodePortService(30001, 'web')];

const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: boats.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Boat, plural: boats}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}}
`;
const BOAT = manifest('example.com/v1', 'Boat', 'spec: 1');

test('closing a deleted file clears the other end, in an editor that watches nothing', async () => {
  const folder = folderWith({ 'api.yaml': API, 'web.yaml': WEB });
  const editor = await startEditor(folder);
  await editor.open('web.yaml', WEB);
  await eventually(() => editor.codes('api.yaml')).toEqual(CLASH);
  rmSync(join(folder, 'web.yaml'));
  await editor.close('web.yaml');
  await eventually(() => [editor.codes('api.yaml'), editor.codes('web.yaml')]).toEqual([[], []]);
});

test('a kind is known for as long as its CRD is in the same workspace folder', async () => {
  const folder = folderWith({ 'one/crds/boat.yaml': CRD, 'one/app/boat.yaml': BOAT, 'two/notes.txt': '' });
  const editor = await startEditor(folder);
  const codes = () => eventually(() => editor.codes('one/app/boat.yaml'));
  await editor.open('one/app/boat.yaml', BOAT);
  await codes().toEqual(['schema/type']);

  const saveCrd = async (text) => {
    writeFileSync(join(folder, 'one/crds/boat.yaml'), text);
    await editor.open('one/crds/boat.yaml', text);
    await editor.save('one/crds/boat.yaml');
    await editor.close('one/crds/boat.yaml');
  };
  await saveCrd(API);
  await codes().toEqual(['schema/unchecked-kind']);
  await saveCrd(CRD);
  await codes().toEqual(['schema/type']);

  const place = (name) => ({ uri: editor.uri(name), name });
  await editor.connection.sendNotification('workspace/didChangeWorkspaceFolders', {
    event: { added: [place('one'), place('two')], removed: [place('.')] },
  });
  const moveCrds = async (from, to) => {
    renameSync(join(folder, from), join(folder, to));
    for (const name of [from, to]) await editor.changedOnDisk(name);
  };
  await moveCrds('one/crds', 'two/crds');
  await codes().toEqual(['schema/unchecked-kind']);
  await moveCrds('two/crds', 'one/kinds');
  await codes().toEqual(['schema/type']);
});

test.skipIf(!hasProgram('kustomize'))("checking one overlay leaves another's finding in their base", async () => {
  const other = nodePortService(30002, 'other');
  const files = {
    '.git/HEAD': '',
    'base/kustomization.yaml': 'resources: [api.yaml]\n',
    'base/api.yaml': API,
    'a/kustomization.yaml': 'resources: [../base, web.yaml]\n',
    'a/web.yaml': WEB,
    'b/kustomization.yaml': 'resources: [../base, other.yaml]\n',
    'b/other.yaml': other,
  };
  const editor = await startEditor(folderWith(files), { initializationOptions: { trusted: true } });
  await editor.open('a/web.yaml', WEB);
  await eventually(() => editor.codes('base/api.yaml')).toEqual(CLASH);
  await editor.open('b/other.yaml', other);
  await eventually(() => editor.codes('b/other.yaml')).toEqual([]);
  expect(editor.codes('base/api.yaml')).toEqual(CLASH);

  await editor.open('a/kustomization.yaml', 'resources: [../base]\n');
  await eventually(() => [editor.codes('base/api.yaml'), editor.codes('a/web.yaml')]).toEqual([[], []]);
});

test('nothing stale is shown while the config does not parse', async () => {
  const folder = folderWith({ 'api.yaml': API, 'web.yaml': WEB, 'preflint.yaml': 'version: 1\n' });
  const editor = await startEditor(folder);
  const codes = () => eventually(() => [editor.codes('api.yaml'), editor.codes('web.yaml')]);
  const saveConfig = async (text) => {
    writeFileSync(join(folder, 'preflint.yaml'), text);
    await editor.open('preflint.yaml', text);
    await editor.save('preflint.yaml');
  };
  await editor.open('web.yaml', WEB);
  await codes().toEqual([CLASH, CLASH]);
  await saveConfig('version: [\n');
  await codes().toEqual([[], []]);
  await saveConfig('version: 1\n');
  await codes().toEqual([CLASH, CLASH]);
});
