import { expect, test } from 'vitest';
import { makeCases } from '../../scripts/parity/cases.ts';
import { readFixtures } from '../../scripts/parity/fixtures.ts';
import { errorsOf } from '../../scripts/parity/linter.ts';
import { tally } from '../../scripts/parity/tally.ts';
import { kubernetesVersion } from '../../src/core/versions.ts';
import { kubernetesTypes } from '../../src/schema/builtin/types.ts';

const fixtures = readFixtures(34);
const casesOf = (seed, count) => makeCases(fixtures, kubernetesTypes(kubernetesVersion(34)), seed, count);

test.each([29, 30, 31, 32, 33, 34])('no fixture has an error on 1.%i', async (minor) => {
  const served = readFixtures(minor).filter(
    ({ apiVersion, kind }) =>
      apiVersion === 'example.com/v1' || kubernetesTypes(kubernetesVersion(minor)).kind(apiVersion, kind),
  );
  expect((await errorsOf(served, fixtures, minor)).flat()).toEqual([]);
});

test('a seed always gives the same cases, all different', () => {
  const texts = (seed) => casesOf(seed, 100).map(({ object }) => JSON.stringify(object));
  expect(texts(1)).toEqual(texts(1));
  expect(texts(2)).not.toEqual(texts(1));
  expect(new Set(texts(1)).size).toBe(100);
});

test('no mutation crashes a rule or garbles its message', { timeout: 120_000 }, async () => {
  const objects = casesOf(7, 500).map(({ object }) => object);
  const messages = (await errorsOf(objects, fixtures, 34)).flat().map(({ message }) => message);
  expect(messages.length).toBeGreaterThan(200);
  expect(messages.filter((message) => /\bundefined\b|NaN|\[object/.test(message))).toEqual([]);
});

const result = (outcome, hasError) => ({
  title: 'a case',
  verdict: { outcome, message: 'why' },
  errors: hasError ? [{ rule: 'api/a', message: 'what' }] : [],
});
const caught = (count) => Array(count).fill(result('refused', true));

test.each([
  ['one miss in a hundred', [...caught(99), result('refused', false)], true],
  ['two misses in a hundred', [...caught(98), result('refused', false), result('refused', false)], false],
  ['one false error', [...caught(100), result('accepted', true)], false],
  ['no refusal at all', [result('accepted', false)], false],
])('the verdict on %s', (_, results, passed) => {
  expect(tally(results).passed).toBe(passed);
});
