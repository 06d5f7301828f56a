import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sideroManifests } from '../../rules/talos/support/examples.ts';
import { valueOfYaml } from '../../scripts/lib/yaml.ts';
import { findingsOf } from '../support/check.ts';
import { folderWith, preflint } from '../support/cli.ts';
import { hasProgram } from '../support/outside.ts';

const talosctl = (cwd, ...args) => execFileSync('talosctl', args, { cwd, stdio: 'pipe' });

function generate(...options) {
  const folder = folderWith();
  talosctl(folder, 'gen', 'secrets');
  talosctl(folder, 'gen', 'config', 'lab', 'https://192.0.2.10:6443', '--with-secrets', 'secrets.yaml', ...options);
  return folder;
}

const SECRET_LINE = /^( *)(key|token|secret|\w+[tT]oken|\w+[sS]ecret): (\S{20,})/gm;

/** Ways to break the line that holds a secret, so that a finding lands on it. */
const BREAKAGES = [
  (indent, key, value) => `${indent}${key.slice(0, -2)}x: ${value}`,
  (indent, key, value) => `${indent}${key}: [${value}]`,
  (indent, key, value) => `${indent}${key}: {${value}: 1}`,
  (indent, key, value) => `${indent}${key}: ${value}!`,
  (indent, key, value) => `${indent}${key}: "${value}`,
  (indent, key, value) => `${indent}${key} ${value}`,
  (indent, _, value) => `${indent}${value}: a`,
  (indent, key, value) => `${indent} ${key}: ${value}`,
  (indent, key, value) => `${indent}${key}: ${value}\n${indent}${key}: ${value}`,
];

describe.skipIf(!hasProgram('talosctl'))('what the real talosctl generates', { timeout: 180_000 }, () => {
  test.each([[[]], [['--talos-version', 'v1.11', '--with-kubespan']]])('has no finding, given %j', (options) => {
    const { stdout, status } = preflint(['.', '--format', 'json'], { cwd: generate(...options) });
    expect(JSON.parse(stdout)).toMatchObject({ findings: [], summary: { objects: 2, unchecked: 0 } });
    expect(status).toBe(0);
  });

  test('has no key that a patch in a TalosControlPlane is told it cannot remove', async () => {
    // The provider writes no comments, and with them some empty keys go.
    const folder = generate('--talos-version', 'v1.11', '--with-docs=false', '--with-examples=false');
    const text = readFileSync(join(folder, 'controlplane.yaml'), 'utf8');
    const pointers = (value, prefix) =>
      Object.entries(typeof value === 'object' ? value : {})
        .reverse()
        .flatMap(([key, child]) => {
          const pointer = `${prefix}/${key.replaceAll('/', '~1')}`;
          return [...pointers(child, pointer), pointer];
        });
    const refusals = (paths) => {
      const patches = JSON.stringify(paths.map((path) => ({ op: 'remove', path })));
      const config = `generateType: controlplane\ntalosVersion: v1.11\nconfigPatches: ${patches}`;
      return findingsOf('talos-config/patch-fails', sideroManifests({ config }));
    };
    expect(await refusals(pointers(valueOfYaml(text), ''))).toEqual([]);
    expect(await refusals(['/machine/time'])).toHaveLength(1);
  });

  test('leaks no part of a secret, however it is broken', () => {
    const folder = generate('--with-docs=false', '--with-examples=false');
    const secrets = [];
    mkdirSync(join(folder, 'broken'));
    for (const name of ['controlplane.yaml', 'secrets.yaml']) {
      const text = readFileSync(join(folder, name), 'utf8');
      for (const { 0: line, 1: indent, 2: key, 3: value, index } of text.matchAll(SECRET_LINE)) {
        secrets.push(value);
        for (const [way, broken] of BREAKAGES.entries())
          writeFileSync(
            join(folder, 'broken', `${index}-${way}-${name}`),
            text.replace(line, () => broken(indent, key, value)),
          );
      }
    }
    writeFileSync(join(folder, 'broken', 'patch.yaml'), `- {op: set, path: /cluster/token, value: ${secrets[0]}}\n`);
    const pieces = secrets.flatMap((secret) => secret.match(/.{12}/g));
    expect(secrets.length).toBeGreaterThan(15);
    for (const format of ['text', 'json']) {
      const { stdout, stderr, status } = preflint(['.', '--format', format], { cwd: folder });
      expect(status).toBe(1);
      expect(`${stdout}${stderr}`.split('\n').filter((line) => pieces.some((piece) => line.includes(piece)))).toEqual(
        [],
      );
    }
  });
});
