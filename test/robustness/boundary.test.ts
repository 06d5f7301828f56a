// What a checked file names or links to is neither shown nor changed outside the repository.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { installConfig, manifest } from '../../src/rule-api/examples.ts';
import { folderWith, preflint } from '../support/cli.ts';

const FAULTY = manifest('v1', 'Service', 'spec: {ports: [{port: "80"}]} # MARK', 'marked');
const OWN = manifest('v1', 'ConfigMap', 'data: {}');
const CHART = { 'chart/Chart.yaml': 'apiVersion: v2\nname: a\nversion: 1.0.0\n', 'chart/templates/a.yaml': OWN };
const OUTSIDE = {
  'outside/a.yaml': FAULTY,
  'outside/base/kustomization.yaml': 'namespace: [MARK\n',
  'outside/broken.yaml': 'a: [MARK\n',
  'outside/install-config.yaml': installConfig('publish: MARK'),
};
const config = (text) => ({ 'preflint.yaml': `version: 1\n${text}\n` });

/** A folder `own` beside one that is outside. A file whose text starts with "-> " is a link. */
function tree(files, isRepository) {
  const all = Object.entries({ 'own.yaml': OWN, ...(isRepository && { '.git/HEAD': '' }), ...files });
  const isLink = ([, text]) => text.startsWith('-> ');
  const top = folderWith({
    ...OUTSIDE,
    ...Object.fromEntries(all.filter((one) => !isLink(one)).map(([name, text]) => [`own/${name}`, text])),
  });
  for (const [name, text] of all.filter(isLink)) symlinkSync(join(top, text.slice(3)), join(top, 'own', name));
  return { top, cwd: join(top, 'own') };
}

describe.each([
  ['a repository', true],
  ['a folder that is no repository', false],
])('in %s', (_, isRepository) => {
  test.each([
    ['a resource', { 'kustomization.yaml': 'resources: [../outside/a.yaml]\n' }],
    ['a base', { 'kustomization.yaml': 'resources: [../outside/base]\n' }],
    ['a link to a file', { 'a.yaml': '-> outside/a.yaml' }],
    ['a link to a folder', { more: '-> outside' }],
    ['a linked template', { ...CHART, 'chart/templates/b.yaml': '-> outside/a.yaml' }],
    ['values', { ...CHART, ...config('helm: [{chart: chart, values: [../outside/broken.yaml]}]') }],
    ['an install-config', config('extras: [{folder: ., installConfig: ../outside/install-config.yaml}]')],
    ['a cluster', config('clusters: [{folders: [., ../outside]}]')],
    ['schemas', config('schemas: [../outside/broken.yaml]')],
    ['a baseline', config('baseline: ../outside/broken.yaml')],
  ])('%s outside is left out, with a note', (_, files) => {
    const { top, cwd } = tree(files, isRepository);
    const { stdout, stderr } = preflint(['--fix'], { cwd });
    expect(stdout).toMatch(/ note {2}yaml\/left-out/);
    expect(stdout + stderr).not.toMatch(/MARK|marked/);
    expect(readFileSync(join(top, 'outside/a.yaml'), 'utf8')).toBe(FAULTY);
  });
});

test('an absolute path is left out', () => {
  const other = folderWith({ 'a.yaml': FAULTY });
  const { cwd } = tree({ 'kustomization.yaml': `resources: [${join(other, 'a.yaml')}]\n` }, true);
  expect(preflint([], { cwd }).stdout).toMatch(/^(?![\s\S]*MARK)[\s\S]*yaml\/left-out/);
});

test("git's own folder is outside, since it may hold a token", () => {
  const { cwd } = tree({ '.git/a.yaml': FAULTY, 'kustomization.yaml': 'resources: [.git/a.yaml]\n' }, true);
  expect(preflint([], { cwd }).stdout).toMatch(/^(?![\s\S]*MARK)[\s\S]*yaml\/left-out/);
});

test("of git's config, nothing but the remotes' addresses can be shown", () => {
  const config = '[remote "origin"]\n url = https://MARK@example.com/a.git\n[http]\n extraheader = MARK\n';
  const { cwd } = tree({ '.git/config': config, 'kustomization.yaml': 'resources: [.git/config]\n' }, true);
  expect(preflint([], { cwd })).toMatchObject({ stderr: '', stdout: expect.not.stringMatching(/MARK|extraheader/) });
});

test('a config that is a link to the outside is not read', () => {
  const { status, stderr } = preflint([], { cwd: tree({ 'preflint.yaml': '-> outside/a.yaml' }, true).cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('lies outside the repository')]);
});

test.each([['a.yaml'], ['../outside/a.yaml']])("%s on the command line is the user's own choice", (path) => {
  const { top, cwd } = tree({ 'a.yaml': '-> outside/a.yaml' }, true);
  preflint(['--fix', '--no-render', path], { cwd });
  expect(readFileSync(join(top, 'outside/a.yaml'), 'utf8')).toContain('{port: 80}');
});

test('a config above the named folder may name what lies beside it', () => {
  const cwd = folderWith({ ...config('baseline: known.json'), 'app/a.yaml': FAULTY });
  preflint(['app', '--write-baseline', 'known.json'], { cwd });
  expect(preflint(['app'], { cwd })).toMatchObject({ status: 0, stdout: expect.not.stringContaining('left-out') });
});
