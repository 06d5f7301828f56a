// Files as Windows and other editors save them give the clean file's result.
import { expect, test } from 'vitest';
import { installConfig, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles } from '../support/check.ts';

const FILES = {
  'mon dépôt/pod.yaml': pod('env: [{name: A, value: "é😀"}, {name: B, value: 1}]\nbogus: 1\nstdin:\t1'),
  'site/install-config.yaml': installConfig('fips: maybe'),
  'preflint.yaml': 'release: 4.20\nbaseline: known.json\n',
  'known.json':
    '{\n\t"format": "preflint-baseline", "version": 1,\n\t"findings": [{"rule": "schema/unknown-field", "severity": "warning", "file": "mon dépôt/pod.yaml", "object": "Pod/default/demo", "field": "spec.containers[0].bogus"}]\n}\n',
};

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const savedAs = (form) => Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, form(text)]));

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['UTF-16 from PowerShell', (text) => utf16(text.replaceAll('\n', '\r\n'))],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ['no final line break', (text) => text.trimEnd()],
  ['trailing blanks', (text) => text.replaceAll('\n', ' \t\n')],
])('%s', async (_, form) => {
  const clean = await checkFiles(FILES);
  expect([clean.findings[0].column, clean.summary.baselined, clean.summary.errors]).toEqual([53, 1, 3]);
  expect(await checkFiles(savedAs(form))).toEqual(clean);
});

test.each([
  ['Latin-1', (text) => Buffer.from(text.replace('😀', ''), 'latin1'), 'not UTF-8'],
  ['UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le'), 'UTF-16 without a byte order mark'],
  ['a no-break space', (text) => text.replace('kind: ', 'kind:\u00a0'), 'no-break space'],
  ['a Markdown fence', (text) => `\`\`\`yaml\n${text}\`\`\`\n`, 'code fence'],
  ['tabs for indentation', (text) => text.replaceAll('  ', '\t'), 'tab'],
])('%s is refused, as by Kubernetes, with the cause', async (_, form, cause) => {
  expect((await checkFiles({ 'a.yaml': form(FILES['mon dépôt/pod.yaml']) })).findings).toMatchObject([
    { message: expect.stringContaining(cause) },
  ]);
});
