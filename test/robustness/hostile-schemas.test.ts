// Costly CEL and multiplying defaults are in ../schema/custom-resources.test.ts, and references that loop or double
// in ../schema/user-schemas.test.ts.
import { expect, test } from 'vitest';
import { widgetWithCrd } from '../../src/rule-api/example-builders/crds.ts';
import { manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles } from '../support/check.ts';

const nested = (levels, wrap, core) => Array.from({ length: levels }).reduce(wrap, core);

async function verdictsOn(files, options) {
  const { findings } = await checkFiles(files, options);
  return [...new Set(findings.map(({ severity, rule }) => `${severity} ${rule}`))];
}
const verdictsOnWidget = (schema, value) => verdictsOn(widgetWithCrd(schema, value).files);

const NEAR_MISS = `${'a'.repeat(50_000)}b`;

test.each([
  ['a schema', 'pattern: "^(a+)+$"', 'error schema/constraint'],
  ['a rule', `x-kubernetes-validations: [{rule: "self.matches('^(a+)+$')"}]`, 'error schema/cel-rule'],
])('a pattern in %s that would backtrack for ever gets its verdict', async (_, keyword, verdict) => {
  expect(await verdictsOnWidget(`{type: string, maxLength: 60000, ${keyword}}`, NEAR_MISS)).toEqual([verdict]);
});

test('a pattern whose repeats multiply is refused, as by Go, and not expanded', async () => {
  expect(await verdictsOnWidget('{type: string, pattern: "((a{1000}){1000}){1000}"}', 'a')).toEqual([
    'error api/crd-unsupported-keyword',
  ]);
});

test('a CRD that refers to itself is refused', async () => {
  const schema = '{type: object, properties: {next: {$ref: "#/properties/spec"}}}';
  expect(await verdictsOnWidget(schema, '{next: {next: {}}}')).toContain('error api/crd-unsupported-keyword');
});

test('a CRD that holds itself through an alias is unreadable, and its objects unchecked', async () => {
  expect(await verdictsOnWidget('&spec {type: object, properties: {next: *spec}}', '{}')).toEqual([
    expect.stringMatching(/^error yaml\//),
    'note schema/unchecked-kind',
  ]);
});

test('a CRD as deep as a document may be is followed to the bottom', async () => {
  const schema = nested(180, (inner) => `{type: array, items: ${inner}}`, '{type: string}');
  expect(
    await verdictsOnWidget(
      schema,
      nested(180, (inner) => `[${inner}]`, '1'),
    ),
  ).toEqual(['error schema/type']);
});

test('a chain of 20,000 references is followed only part of the way', async () => {
  const definitions = Object.fromEntries(
    Array.from({ length: 20_000 }, (_, index) => [`d${index}`, { $ref: `#/definitions/d${index + 1}` }]),
  );
  const properties = { spec: { $ref: '#/definitions/d0' }, size: { type: 'integer' } };
  const files = {
    'widget.yaml': manifest('example.com/v1', 'Widget', 'spec: 1\nsize: big'),
    'catalog/widget_v1.json': JSON.stringify({ type: 'object', properties, definitions }),
  };
  expect(await verdictsOn(files, { paths: ['widget.yaml'], schemas: ['catalog'] })).toEqual(['error schema/type']);
});
