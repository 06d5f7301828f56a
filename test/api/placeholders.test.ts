import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diskFileSystem } from '../../src/core/file-system.ts';
import { pod } from '../../src/rule-api/example-builders/manifests.ts';
import { readInputFile } from '../../src/syntax/input-file.ts';
import { checkFiles, findingsOf } from '../support/check.ts';
import { PROJECT } from '../support/cli.ts';

const FIXTURES = join(PROJECT, 'test', 'fixtures', 'parity');
const DECLARED = { 'preflint.yaml': 'placeholders: ["${VAR}"]\n' };

/** A copy of the value for each scalar in it, with a placeholder in that scalar's place. */
function withEachReplaced(value) {
  if (typeof value !== 'object' || value === null) return ['${X}'];
  return Object.entries(value).flatMap(([key, item]) =>
    withEachReplaced(item).map((variant) => Object.assign(structuredClone(value), { [key]: variant })),
  );
}

async function errorsIn(objects) {
  const text = objects.map((object) => `--- ${JSON.stringify(object)}\n`).join('');
  const { findings } = await checkFiles({ ...DECLARED, 'a.yaml': text }, { kubernetes: '1.34' });
  return findings
    .filter(({ severity, rule }) => severity === 'error' && /^(?:api|schema)\//.test(rule))
    .map(({ rule, field }) => `${rule} ${field}`);
}

test.each(readdirSync(FIXTURES))('no placeholder makes an error of an object in %s', async (name) => {
  for (const { value } of readInputFile(diskFileSystem, join(FIXTURES, name)).documents) {
    const own = await errorsIn([value]);
    expect((await errorsIn(withEachReplaced(value))).filter((error) => !own.includes(error))).toEqual([]);
  }
});

test('a placeholder beside the compared fields hides nothing', async () => {
  const text = pod('volumeMounts: [{name: a, mountPath: /a}]', 'volumes: [{name: b, secret: {secretName: "${X}"}}]');
  expect(await findingsOf('api/volume-not-found', { ...DECLARED, 'a.yaml': text })).toHaveLength(1);
});
