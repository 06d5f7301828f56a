import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { allRules, FAMILIES } from '../../rules/index.ts';
import { findingsOf } from '../support/check.ts';
import { PROJECT } from '../support/cli.ts';

const rules = await allRules();

const run = (id, example) =>
  typeof example === 'string' ? findingsOf(id, example) : findingsOf(id, example.files, example.options);

describe.each(rules)('$id', ({ id, examples }) => {
  test('reports its failing example', async () => {
    expect(await run(id, examples.failing)).not.toEqual([]);
  });

  test('is silent on its passing example', async () => {
    expect(await run(id, examples.passing)).toEqual([]);
  });
});

test('the index lists each rule file once, under the id that its path spells', () => {
  const files = FAMILIES.flatMap(({ name }) =>
    readdirSync(join(PROJECT, 'rules', name), { recursive: true }).map((file) => `${name}/${file}`),
  );
  const ruleFiles = files.filter(
    (file) =>
      file.endsWith('.ts') && /^export const \w+: Rule = /m.test(readFileSync(join(PROJECT, 'rules', file), 'utf8')),
  );
  expect(rules.map(({ id }) => `${id}.ts`).sort()).toEqual(ruleFiles.sort());
});
