// Free text is hidden whatever it is called, and what names a type never is.
import { expect, test } from 'vitest';
import { configOn, manifest, pod } from '../../src/rule-api/examples.ts';
import { checkFiles } from '../support/check.ts';
import { folderWith, preflint } from '../support/cli.ts';
import { hasProgram } from '../support/outside.ts';

const [WORD, NUMBER] = ['plum7tree', '73519046'];
const DIGEST = `@sha256:${'0a1b'.repeat(16)}`;

async function reportOn(input) {
  const { findings } = await checkFiles(input, { excerpts: true });
  expect(findings).not.toEqual([]);
  return JSON.stringify(findings);
}

test.each([
  ['a variable', pod(`env: [{name: X, value: ${NUMBER}}]`)],
  ['a variable beside the fault', pod(`env: [{name: X, value: ${WORD}, colour: red}]`)],
  ['a variable as a map', pod(`env:\n  X: ${WORD}`)],
  ['a variable as one entry', pod(`env:\n- X=${WORD}`)],
  ['arguments', pod(`args: tool -x ${WORD}`)],
  ['an argument with a colon', pod(`args:\n- send ${WORD}: now`)],
  ['a command', pod(`command: [tool, ${NUMBER}]`)],
  ['a header', pod(`livenessProbe: {httpGet: {port: 80, httpHeaders: [{name: X, value: ${NUMBER}}]}}`)],
  ['data', manifest('v1', 'ConfigMap', `data: {a: ${NUMBER}}`)],
  ['the path of a URL', pod(`ports: https://hooks.example.com/in/${WORD}`)],
  ['the query of a URL', pod(`imagePullPolicy: https://example.com?sig=${WORD}`)],
  ['an anchored value', pod(`imagePullPolicy: &p ${WORD}`)],
  ['the value of an alias', pod(`workingDir: &p ${WORD}\nimagePullPolicy: *p`)],
  ['a key under a secret', manifest('v1', 'Secret', `stringData:\n  a:\n    ${WORD}: b`)],
  ['the rest of a value with a comma', pod(`env: [{name: X, value: a,${WORD}}]`)],
  [
    'the rest of a password',
    configOn('vsphere', { own: `vcenters: [{server: a.example.com, user: a, password: a,${WORD}}]` }).files,
  ],
  ['a variable in a broken document', pod(`env:\n- name: X\n  value: ${WORD}: a: b`)],
  ['arguments in a broken document', pod(`args:\n- "${WORD}" a`)],
  ['a file that is no manifest', { 'kustomization.yaml': 'resources: [keys]\n', keys: `${WORD}\n` }],
])('%s is hidden', async (_, input) => {
  expect(await reportOn(input)).not.toMatch(new RegExp(`${WORD}|${NUMBER}`));
});

test.skipIf(!hasProgram('kustomize'))('a line of a file of variables is hidden', () => {
  const cwd = folderWith({
    'kustomization.yaml': 'secretGenerator: [{name: a, envs: [a.env]}]\n',
    'a.env': `A=1\n${WORD} and more\n`,
  });
  expect(preflint([], { cwd })).toMatchObject({ status: 1, stdout: expect.not.stringContaining(WORD) });
});

test.each([
  ['a port', pod('env: [{name: PORT, value: 8080}]'), '8080'],
  ['a switch', manifest('v1', 'ConfigMap', 'data: {debug: true}'), '"marked":"true"'],
  ["a variable's name", pod('env: [{name: LOG_FORMAT, value: 1}]'), 'LOG_FORMAT'],
  ["a repository's address", pod('ports: https://github.com/example/fleet'), 'example/fleet'],
  ["a URL's host", pod('ports: https://hooks.example.com/in'), 'hooks.example.com'],
  ['a kind', 'apiVersion: v1\nkind: Secrett\nmetadata: {name: a}\nstringData: {a: Secrett}\n', 'Secrett\\"'],
  ['a kind beside a secret', manifest('v1', 'ConfigMap', 'a: {secret: {kind: ClusterVault}}'), 'ClusterVault'],
  ['an API group', manifest('v1', 'ConfigMap', 'a: {group: vault.example.com, kind: Secret}'), 'vault.example.com'],
  ['a digest', manifest('v1', 'ConfigMap', `a: example.com/token:1${DIGEST}`), DIGEST],
  ['a digest among arguments', pod(`args: example.com/app${DIGEST}`), DIGEST],
])('%s is shown', async (_, input, shown) => {
  expect(await reportOn(input)).toContain(shown);
});
