// What an editor keeps between checks must never change a finding.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REGISTRY, RULES } from '../../src/apps/check.ts';
import { WorkspaceFiles } from '../../src/apps/lsp/workspace-files.ts';
import { checkWith } from '../../src/engine/check.ts';
import { RuleSet } from '../../src/engine/rule-set.ts';
import { manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { nodePortService } from '../../src/rule-api/examples.ts';
import { defineRule, onKind } from '../../src/rule-api/index.ts';
import { folderWith } from '../support/cli.ts';

const rules = await RULES.matching('api/*');

/** Checks as an editor does, with the same session and parsed files each time. */
function sessionIn(cwd, registry = REGISTRY) {
  const [kept, session] = [new WorkspaceFiles(), {}];
  return (open, options) => {
    const files = kept.view(Object.fromEntries(Object.entries(open).map(([name, text]) => [join(cwd, name), text])));
    return checkWith(registry, { cwd, files, session, cacheDirectory: join(cwd, '.none'), ...options });
  };
}

/** Holds each check to one that starts afresh, and gives the rules that found something. */
function editorIn(cwd) {
  const save = sessionIn(cwd);
  return async (open, options) => {
    const [again, fresh] = await Promise.allSettled([
      save(open, options),
      sessionIn(cwd)(open, { ...options, session: undefined }),
    ]);
    expect(again).toEqual(fresh);
    return again.value?.findings.map(({ rule }) => rule);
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

/** A file for each document, so that an edit leaves some of them alone. */
const inFiles = (example) =>
  typeof example === 'string'
    ? { files: Object.fromEntries(example.split(/^---\n/m).map((text, index) => [`${index}.yaml`, text])) }
    : example;

const examples = (await RULES.all())
  .map((rule) => [rule.id, inFiles(rule.examples().passing), inFiles(rule.examples().failing)])
  .filter(([id]) => !/^(?:talos|ibm|install-config)/.test(id));

test.each(examples)('after edits, the examples of %s give what a first check gives', async (_, passing, failing) => {
  const save = editorIn(folderWith());
  const others = Object.entries(failing.files).slice(0, -1);
  const edits = others.length > 0 ? [{ ...failing, files: Object.fromEntries(others) }, passing] : [];
  for (const { files, options } of [passing, failing, failing, ...edits]) await save(files, options);
});

test('a check is called again only where its object, the release or what it reads of the cluster may have changed', async () => {
  const calls = [];
  const rule = (name, visit) =>
    defineRule({
      id: `api/${name}`,
      severity: 'warning',
      help: 'None.',
      check: onKind('Service', (service, cluster) => {
        const message = visit(cluster);
        calls.push(`${name} ${service.name}`);
        service.get('kind').report(message);
      }),
    });
  const rules = {
    own: rule('own', ({ release }) => release.id),
    wide: rule('wide', ({ resources }) => `${resources.length}`),
  };
  const save = sessionIn(folderWith(), {
    ...REGISTRY,
    rules: new RuleSet([{ name: 'api', needs: ['objects'], load: async () => rules }]),
  });
  const said = async (files, release) => (await save(files, { release })).findings.map(({ message }) => message);
  const [a, b] = [{ 'a.yaml': nodePortService(30001, 'a') }, { 'b.yaml': nodePortService(30002, 'b') }];

  expect(await said(a, '4.20')).toEqual(['4.20', '1']);
  expect(calls.splice(0)).toEqual(['own a', 'wide a']);
  expect(await said({ ...a, ...b }, '4.20')).toEqual(['4.20', '2', '4.20', '2']);
  expect(calls.splice(0)).toEqual(['wide a', 'own b', 'wide b']);
  expect(await said(a, '4.21')).toEqual(['4.21', '1']);
});

test('an edit to a house rule takes effect', async () => {
  const save = editorIn(folderWith({ 'a.yaml': manifest('v1', 'ServiceAccount', '') }));
  const config = (expression) => ({
    'preflint.yaml': `version: 1\nhouseRules: [{id: a, kinds: [ServiceAccount], message: Wrong, expression: "${expression}"}]\n`,
  });
  expect(await save(config('has(object.metadata)'))).toEqual([]);
  expect(await save(config('has(object.spec)'))).toEqual(['house/a']);
});

test("the costs of a CRD's rules do not add up from one save to the next", async () => {
  const [{ examples }] = await RULES.matching('api/crd-cel-cost');
  const costing = (most) => ({ 'crd.yaml': examples().passing.replace(/maxItems: \d+/, `maxItems: ${most}`) });
  const save = editorIn(folderWith());
  expect(await save(costing(3000))).toEqual(['api/crd-cel-cost']);
  for (let count = 0; count < 40; count++) expect(await save(costing(1000))).toEqual([]);
});
