// A certain fix leaves no fault behind that the check can no longer see.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { manifest, pod, widgetWithCrd } from '../../src/rule-api/examples.ts';
import { findingsOf } from '../support/check.ts';
import { folderWith, preflint } from '../support/cli.ts';

const widget = (field, value) =>
  widgetWithCrd(`{type: object, properties: {${field}: {type: string}}}`, `{${field}: ${value}}`).files;
const role = (verbs) =>
  manifest('rbac.authorization.k8s.io/v1', 'Role', `rules: [{apiGroups: [""], resources: [pods], verbs: ${verbs}}]`);

test.each([
  ['a number for the name of a port', widget('port', 8080), false],
  ['a time without its unit', widget('interval', 30), false],
  ['a switch for the name of a class', pod('', 'priorityClassName: false'), false],
  ['a mode in quotes', pod('', 'volumes: [{name: a, secret: {secretName: a, defaultMode: "400"}}]'), false],
  ['a dash without its space', role('-get'), false],
  ['two entries in one', role('get;list'), false],
  ['one entry', role('get'), true],
  ['a variable', pod('env: [{name: PORT, value: 8080}]'), true],
  ['a version', widget('channel', '4.10'), true],
  ['a count in quotes', pod('', 'priority: "1"'), true],
])('%s', async (_, input, certain) => {
  expect((await findingsOf('schema/type', input)).map(({ fix }) => fix.certain)).toEqual([certain]);
});

test.each([
  [
    'block',
    (value) => `- apiVersion: v1\n  kind: ConfigMap\n  metadata: {name: NAME}\n  data:\n    a: ${value} # kept\n`,
  ],
  ['flow', (value) => `- {apiVersion: v1, kind: ConfigMap, metadata: {name: NAME}, data: {a: ${value}}}\n`],
])('each of thousands of %s items in one List is fixed', (_, item) => {
  const list = (value) =>
    `apiVersion: v1\nkind: List\nitems:\n${Array.from({ length: 3000 }, (_, index) => item(value).replace('NAME', `c${index}`)).join('')}`;
  const cwd = folderWith({ 'list.yaml': list('1') });
  expect(preflint(['--fix'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'list.yaml'), 'utf8')).toBe(list('"1"'));
});
