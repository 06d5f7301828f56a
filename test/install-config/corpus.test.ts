import { describe, expect, test } from 'vitest';
import { folderWith, preflint } from '../support/cli.ts';
import { corpusRows, hasShared } from '../support/outside.ts';

const SECRETS = [
  /\b(?:password|auth|credsStore)\\?["']?: *\\?["']?([^\s"'\\,}]{5,})/gi,
  /:\/\/[^\s/:@]+:([^\n@]{4,})@/g,
  /:\/\/([^\s/:@]+:[^\n@]+)@/g,
];

const secretsIn = (text) => SECRETS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, secret]) => secret));

describe.skipIf(!hasShared)('the install-config corpus', () => {
  test.each(['text', 'json'])(
    'leaves no pull secret, password or proxy credential in the %s report',
    (format) => {
      const rows = corpusRows('install-config');
      const cwd = folderWith(Object.fromEntries(rows.map(({ id, text }) => [`${id}/install-config.yaml`, text])));
      const { stdout, stderr, status } = preflint(['check', '.', '--release', '4.20', '--format', format], { cwd });
      const secrets = [...new Set(rows.flatMap(({ text }) => secretsIn(text)))];
      expect([status, secrets.length > 3, stdout.includes('install-config/bad-pull-secret')]).toEqual([1, true, true]);
      expect(secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([]);
    },
    120_000,
  );
});
