import { describe, expect, test } from 'vitest';
import { widgetCrd, widgetWithCrd } from '../../src/rule-api/example-builders/crds.ts';
import { manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles, findingsOf } from '../support/check.ts';
import { DEFINITIONS, MINOR, OBJECTS } from './cases/index.ts';

const TARGET = { kubernetes: `1.${MINOR}` };

async function findingsOnWidget(schema, value, options = TARGET) {
  const { findings } = await checkFiles(widgetWithCrd(schema, value).files, options);
  return findings.filter(({ file }) => file === 'widget.yaml');
}

const ruled = (schema, validation) => `{${schema}, x-kubernetes-validations: [${JSON.stringify(validation)}]}`;

test.each(OBJECTS)('an object: $title', async ({ schema, value, refused }) => {
  const findings = await findingsOnWidget(schema, value);
  expect(findings.filter(({ severity }) => severity !== 'warning')).toMatchObject(
    refused ? [{ severity: 'error' }] : [],
  );
});

test.each(DEFINITIONS)('a definition: $title', async ({ crd, rule }) => {
  const { findings } = await checkFiles(crd, TARGET);
  const errors = findings.filter(({ severity }) => severity === 'error');
  expect([...new Set(errors.map((error) => error.rule))], JSON.stringify(errors)).toEqual(rule ? [rule] : []);
});

test('an int32 out of range is a warning, since the server stores it', async () => {
  expect(await findingsOnWidget('{type: integer, format: int32}', '2147483648')).toMatchObject([
    { severity: 'warning' },
  ]);
});

test('a new CRD may use a library only from the minor after it came', async () => {
  const crd = widgetCrd(ruled('type: string', { rule: 'isIP(self)' }));
  expect(await findingsOf('api/', crd, { kubernetes: '1.30' })).toMatchObject([{ rule: 'api/crd-cel-rule' }]);
  expect(await findingsOf('api/', crd, { kubernetes: '1.31' })).toEqual([]);
  expect(await findingsOf('api/', crd, { release: '4.16' })).toEqual([]);
});

test('the list functions of 1.34 are evaluated', async () => {
  const rule =
    'self.sort() == [1, 1, 2] && self.distinct().reverse() == [2, 1] && [self.slice(0, 1), lists.range(2)].flatten() == [1, 0, 1] && self.sortBy(n, -n)[0] == 2';
  expect(await findingsOnWidget(ruled('type: array, items: {type: integer}', { rule }), '[1, 2, 1]')).toEqual([]);
});

test('a rule on the whole object sees the name that generateName gives', async () => {
  const crd = widgetCrd('{type: object}').replace(
    '        properties:',
    `        x-kubernetes-validations: [{rule: "self.metadata.name.startsWith('a')"}]\n$&`,
  );
  const widget = (prefix) => manifest('example.com/v1', 'Widget', '').replace('name: demo', `generateName: ${prefix}`);
  expect(await findingsOf('schema/', { 'crd.yaml': crd, 'w.yaml': widget('a-') })).toEqual([]);
  expect(await findingsOf('schema/', { 'crd.yaml': crd, 'w.yaml': widget('b-') })).toMatchObject([
    { rule: 'schema/cel-rule' },
  ]);
});

describe('the message of a rule', () => {
  const ACCOUNT = 'type: object, properties: {user: {type: string}, password: {type: string}}';
  const findingFor = async (validation) =>
    (await findingsOnWidget(ruled(ACCOUNT, { rule: 'false', ...validation }), '{user: kim, password: pw-4711}'))[0];

  test('comes from messageExpression, at fieldPath', async () => {
    expect(
      await findingFor({ messageExpression: "'%s is taken'.format([self.user])", fieldPath: '.user' }),
    ).toMatchObject({
      field: 'spec.user',
      message: 'spec.user breaks a rule for a Widget: "kim" is taken.',
    });
  });

  test.each([
    ["'weak: ' + self.password", 'weak: <hidden>'],
    ["'weak: ' + self.password.substring(3)", 'too weak'],
    ['[self.password.upperAscii()][0]', 'too weak'],
  ])('keeps a secret out of %s', async (messageExpression, shown) => {
    const { message } = await findingFor({ messageExpression, message: 'too weak' });
    expect(message).toBe(`spec breaks a rule for a Widget: ${shown}.`);
  });
});

describe('what cannot be evaluated gives a note', () => {
  const doubling = (step) => `[self]${`.map(x, ${step})`.repeat(40)}`;

  test.each([
    ['nested loops', 'self.all(a, self.all(b, self.all(c, self.all(d, a + b + c + d >= 0))))'],
    ['absorbed errors', 'self.exists(a, self.exists(b, self.exists(c, self.exists(d, a / 0 == 1))))'],
    ['a list that doubles', `${doubling('x + x')}.size() > 0`],
    ['a tree that doubles', `${doubling('dyn([x, x])')} == []`],
    ['a type that doubles', `${doubling('{x: x}')}.size() > 0`],
    ['deep nesting', `${'('.repeat(5000)}true${')'.repeat(5000)}`],
    ['a long chain', `${'!'.repeat(19_000)}true`],
    ['an unknown function', 'self.isPrime()'],
  ])('%s', async (_, rule) => {
    const numbers = `[${[...Array(200).keys()]}]`;
    expect(await findingsOnWidget(ruled('type: array, items: {type: integer}', { rule }), numbers)).toMatchObject([
      { rule: 'schema/unevaluated-rule', severity: 'note' },
    ]);
  });

  test('defaults that multiply', async () => {
    let schema = '{type: string}';
    for (let level = 0; level < 12; level++)
      schema = `{type: array, default: [${Array(10).fill('{}')}], items: {type: object, properties: {a: ${schema}}}}`;
    expect(await findingsOnWidget(schema, '[{}]')).toMatchObject([{ rule: 'schema/unevaluated-rule' }]);
  });
});
