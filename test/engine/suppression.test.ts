import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nodePortService, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles } from '../support/check.ts';
import { PROJECT } from '../support/cli.ts';
import { filesIn } from '../support/installs.ts';

const IGNORE = '# preflint-ignore schema/unknown-field: ours';
const rulesOf = async (files) => (await checkFiles(files)).findings.map(({ rule }) => rule);

test.each([
  ['at the end of the line', pod(`bogus: 1  ${IGNORE}`), []],
  ['above the line', pod(`${IGNORE}\n# more\nbogus: 1`), []],
  ['above the block', pod(`${IGNORE}\nports:\n- containerPort: 1\n  bogus: 1\nother: 1`), ['schema/unknown-field']],
  [
    'at the top of a document',
    `${IGNORE}\n---\n${pod('bogus: 1')}---\n${pod('bogus: 1').replace('demo', 'next')}`,
    ['schema/unknown-field'],
  ],
  ['for the file', `${pod('bogus: 1')}# preflint-ignore-file schema/* -- vendored\n`, []],
  ['with CRLF', pod(`${IGNORE}\nbogus: 1`).replaceAll('\n', '\r\n'), []],
  ['on another line', pod(`stdin: true ${IGNORE}\nbogus: 1`), ['suppression/unused', 'schema/unknown-field']],
  [
    'with one id too many',
    pod('bogus: 1 # preflint-ignore schema/unknown-field, schema/type: ours'),
    ['suppression/unused'],
  ],
  [
    'without a reason',
    pod('bogus: 1 # preflint-ignore schema/unknown-field'),
    ['schema/unknown-field', 'suppression/malformed'],
  ],
  [
    'with an unknown id',
    pod('bogus: 1 # preflint-ignore schema/bogus: ours'),
    ['schema/unknown-field', 'suppression/unknown-rule'],
  ],
  ['in a file that does not parse', pod(`bogus: 1 ${IGNORE}\na: b: c`), ['yaml/syntax']],
  ['with a doubled mark', pod(`#${IGNORE}\nbogus: 1`), []],
  [
    'with ids apart by a space',
    pod('bogus: [] # preflint-ignore schema/type schema/unknown-field: ours'),
    ['suppression/unused'],
  ],
  [
    'in the words of another tool',
    pod('# preflint-ignore-next-line schema/*: ours\nbogus: 1'),
    ['suppression/malformed', 'schema/unknown-field'],
  ],
  ['inside a string', pod(`bogus: "a ${IGNORE}"`), ['schema/unknown-field']],
])('a comment %s', async (_, text, expected) => {
  expect(await rulesOf(text)).toEqual(expected);
});

test('a comment works inside the install-config of a generated directory', async () => {
  const files = filesIn(join(PROJECT, 'examples', 'broken'));
  const name = 'manifests/cluster-config.yaml';
  const commented = files[name].replace('replicas: 0', '$& # preflint-ignore scheduling/no-workers: added later');
  const before = await rulesOf(files);
  expect(before).toContain('scheduling/no-workers');
  expect(await rulesOf({ ...files, [name]: commented })).toEqual(
    before.filter((rule) => rule !== 'scheduling/no-workers'),
  );
});

test('either end of a clash can suppress it, and the summary says so', async () => {
  const first = `# preflint-ignore service/node-port-clash: never applied together\n${nodePortService(30001, 'a')}`;
  const { findings, summary } = await checkFiles({ 'a.yaml': first, 'b.yaml': nodePortService(30001, 'b') });
  expect([findings, summary.suppressed]).toEqual([[], 1]);
});

test('a comment for a rule that the config turns off is not called unused', async () => {
  expect(
    await rulesOf({ 'preflint.yaml': 'rules: {schema/unknown-field: off}', 'a.yaml': pod(`bogus: 1 ${IGNORE}`) }),
  ).toEqual([]);
});

test('a comment in a chart that is not rendered is not called unused', async () => {
  const files = {
    'chart/Chart.yaml': 'apiVersion: v2\nname: a\nversion: 1.0.0',
    'chart/templates/a.yaml': pod(`bogus: {{ .Values.a }} ${IGNORE}`),
    'plain/a.yaml': pod(`stdin: true ${IGNORE}`),
  };
  const { findings } = await checkFiles(files, { render: false });
  expect(findings.map(({ rule, file }) => `${rule} ${file}`)).toEqual([
    'render/not-rendered chart/Chart.yaml',
    'suppression/unused plain/a.yaml',
  ]);
});
