// What an editor keeps between checks must never change a finding.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULES } from '../../src/apps/check.ts';
import { WorkspaceFiles } from '../../src/apps/lsp/workspace-files.ts';
import { check } from '../../src/index.ts';
import { manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { folderWith } from '../support/cli.ts';

const rules = await RULES.matching('api/*');

function editorIn(cwd) {
  const kept = new WorkspaceFiles();
  const findingsWith = async (files, options) =>
    (await check({ cwd, files, cacheDirectory: join(cwd, '.none'), ...options })).findings;
  return async (open, options = {}) => {
    const texts = Object.fromEntries(Object.entries(open).map(([name, text]) => [join(cwd, name), text]));
    const findings = await findingsWith(kept.view(texts), options);
    expect(findings).toEqual(await findingsWith(new WorkspaceFiles().view(texts), options));
    return findings.map(({ rule }) => rule);
  };
}

test('a fault appears in an object that had passed, stays, and goes', async () => {
  const save = editorIn(folderWith({ 'other.yaml': manifest('v1', 'ServiceAccount', '') }));
  for (const { id, examples } of rules.filter(({ examples }) => typeof examples().failing === 'string').slice(0, 25)) {
    const seen = [];
    for (const text of [examples().passing, examples().failing, examples().failing, examples().passing])
      seen.push((await save({ 'edited.yaml': text })).includes(id));
    expect([id, seen]).toEqual([id, [false, true, true, false]]);
  }
});

test('an unchanged object is judged again for another release, or once its CRD arrives', async () => {
  const save = editorIn(
    folderWith({
      'pod.yaml': manifest('v1', 'Pod', 'spec: {containers: [{name: a, image: a, env: [{name: "1 x", value: b}]}]}'),
      'boat.yaml': 'apiVersion: example.com/v1\nkind: Boat\nmetadata: {}\n',
    }),
  );
  const crd = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: boats.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Boat, plural: boats}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`;
  expect(await save({}, { kubernetes: '1.34' })).toEqual(['schema/unchecked-kind']);
  expect(await save({}, { kubernetes: '1.30' })).toContain('api/container-env');
  expect(await save({ 'crd.yaml': crd }, { kubernetes: '1.34' })).toEqual(['api/object-name']);
});
