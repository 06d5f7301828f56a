import { expect, test } from 'vitest';
import { installConfig, manifest, pod } from '../../rules/examples.ts';
import { formatJson } from '../../src/report/json.ts';
import { formatText } from '../../src/report/text.ts';
import { checkFiles } from '../support/check.ts';
import { generatedInstall } from '../support/installs.ts';

const SECRET = 'zq9Hunter2';
const secret = (body) => manifest('v1', 'Secret', body);

test.each([
  ['data that is not base64', secret(`data: {a: ${SECRET}}`)],
  ['data that is a string', secret(`data: ${SECRET}`)],
  ['a misspelt stringData', secret(`stringdata: {a: ${SECRET}}`)],
  ['a neighbour on the line', secret(`stringData: {a: ${SECRET}, b: 1}`)],
  ['a repeated key', secret(`stringData:\n  a: ${SECRET}\n  a: ${SECRET}x`)],
  ['a Secret that does not parse', secret(`stringData:\n  a: ${SECRET}: x`)],
  ['a value read as an alias', secret(`stringData:\n  a: *${SECRET}`)],
  ['a value read as a tag', secret(`stringData:\n  a: !x!${SECRET}`)],
  [
    'a Secret on one line of JSON',
    { 'a.json': `{"apiVersion":"v1","kind":"Secret","stringData":{"a":"${SECRET}"},"metadata":{"name":1}}` },
  ],
  ['an environment variable', pod(`env: [{name: DB_PASSWORD, value: ${SECRET}, bogus: 1}]`)],
  ['an argument', pod(`args: [1, --token, ${SECRET}, "--api-key=${SECRET}"]`)],
  [
    'a proxy URL',
    { 'install-config.yaml': installConfig(`proxy: {httpProxy: "http://me:${SECRET}@proxy:3128", noproxi: a}`) },
  ],
  [
    'a pull secret written as a map',
    {
      'install-config.yaml': installConfig().replace(
        /pullSecret.*/,
        `pullSecret: {"auths": {"a": {"auth": "${SECRET}"}}}`,
      ),
    },
  ],
  ['a password in the generated copy', generatedInstall({ platform: `vsphere: [{password: ${SECRET}}]` })],
])('%s stays in its file', async (_, files) => {
  const result = await checkFiles(files, { excerpts: true });
  const reports = formatText(result, false) + formatJson(result);
  expect(reports).toContain('<hidden>');
  expect(reports).not.toContain(SECRET);
});

test('a secret that is a number stays in its file', async () => {
  const result = await checkFiles(secret('stringData: {pin: 90817263}'), { excerpts: true });
  expect(formatText(result, false)).toContain('stringData: {pin: <hidden>}');
  expect(JSON.stringify(result)).not.toContain('90817263');
});
