import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { crdOfFeatureSet, schemaFindings, sizeUpTo, widget, widgetCrd } from './exact/fixtures.ts';

/** Checks a Widget with this spec against the files of a folder that is given to --schemas. */
function against(files, spec, schemas = ['schemas']) {
  const texts = Object.entries(files).map(([path, content]) => [
    `schemas/${path}`,
    typeof content === 'string' ? content : JSON.stringify(content),
  ]);
  return schemaFindings(
    { 'widget.yaml': widget(spec), ...Object.fromEntries(texts) },
    { paths: ['widget.yaml'], schemas },
  );
}

const TOO_BIG = ['constraint spec.size'];
const TAG = { 'x-kubernetes-group-version-kind': [{ group: 'example.com', version: 'v1', kind: 'Widget' }] };
const withSpec = (spec) => ({ type: 'object', properties: { spec } });

describe('CRDs', () => {
  test('are found in files, folders and lists, and the later path wins', async () => {
    const files = {
      'a/b/crd.yaml': widgetCrd(),
      'list.json': `{"kind": "List", "items": [${widgetCrd({ maximum: 9 })}]}`,
    };
    expect(await against(files, '{size: 4}', ['schemas/a', 'schemas/list.json'])).toEqual([]);
    expect(await against(files, '{size: 4}', ['schemas/list.json', 'schemas/a'])).toEqual(TOO_BIG);
  });

  test('are picked by feature set', async () => {
    const files = { 'a.yaml': crdOfFeatureSet('Default', 3), 'b.yaml': crdOfFeatureSet('TechPreviewNoUpgrade', 9) };
    expect(await against(files, '{size: 4}')).toEqual(TOO_BIG);
  });

  test('that cannot be read stop the check when named, and get a note in a folder', async () => {
    const files = { 'good.yaml': widgetCrd(), 'bad.yaml': 'kind: CustomResourceDefinition\na: b: c\n' };
    await expect(against(files, '{}', ['schemas/bad.yaml'])).rejects.toThrow(/bad\.yaml: line 2/);
    expect(await against(files, '{}')).toEqual(['unusable-schemas apiVersion']);
    await expect(against({ 'notes.yaml': 'a: b' }, '{}')).rejects.toThrow('holds no CRD');
  });
});

describe.each([
  ['v2', '#/definitions/', (definitions) => ({ swagger: '2.0', definitions })],
  ['v3', '#/components/schemas/', (schemas) => ({ openapi: '3.0.0', components: { schemas } })],
])('OpenAPI %s', (version, prefix, documentOf) => {
  const ref = (name) => ({ $ref: prefix + name });
  const check = (definitions, spec) =>
    against(
      {
        [`openapi-${version}.json`]: documentOf({
          Widget: { ...TAG, ...withSpec({ allOf: [ref('Spec')] }) },
          ...definitions,
        }),
      },
      spec,
    );

  test('follows references, also where they loop or lead nowhere', async () => {
    const port = { type: 'string', format: 'int-or-string' };
    const properties = { size: { type: 'integer' }, port, next: ref('Spec'), lost: ref('Lost') };
    const definitions = { Spec: { type: 'object', required: ['size'], properties } };
    expect(await check(definitions, '{size: 1, port: 80, lost: [a], next: {size: 2, next: {size: 3}}}')).toEqual([]);
    expect((await check(definitions, '{port: true, szie: 1}')).sort()).toEqual([
      'required spec.size',
      'type spec.port',
      'unknown-field spec.szie',
    ]);
  });

  test('stays small where references double at every step', async () => {
    const nameOf = (level) => (level === 0 ? 'Spec' : `Level${level}`);
    const levels = Array.from({ length: 80 }, (_, level) => {
      const next = ref(nameOf(level + 1));
      return [nameOf(level), { type: 'object', properties: { left: next, right: next } }];
    });
    expect(await check(Object.fromEntries(levels), '{left: {left: 1}}')).toEqual(['type spec.left.left']);
  });
});

test("a server's OpenAPI v2 has lost its defaults, so nothing in it is required", async () => {
  const Widget = { ...TAG, ...withSpec({ ...sizeUpTo(3).properties.spec, required: ['size'] }) };
  const files = { 'v2.json': { swagger: '2.0', info: { title: 'Kubernetes' }, definitions: { Widget } } };
  expect([await against(files, '{}'), await against(files, '{size: 4}')]).toEqual([[], TOO_BIG]);
});

describe('a JSON Schema catalog', () => {
  test.each(['example.com/widget_v1.json', 'widget_v1.json', 'v1.33.0-standalone/widget-example-v1.json'])(
    'has the kind at %s',
    async (path) => {
      expect(await against({ [path]: sizeUpTo(3) }, '{size: 4, other: 1}')).toEqual(TOO_BIG);
    },
  );

  test.each(['example.org/widget_v1.json', 'v1/widget_v1.json', 'widget-other-v1.json', 'widget_v2.json'])(
    'has another kind at %s',
    async (path) => {
      expect(await against({ [path]: sizeUpTo(3) }, '{size: 4}')).toEqual(['unchecked-kind kind']);
    },
  );

  test('prefers the strict file, and follows references to a file beside it', async () => {
    const Spec = { type: 'object', additionalProperties: false, properties: { size: { $ref: '#/definitions/Size' } } };
    const files = {
      'widget_v1.json': {},
      'widget_v1-strict.json': withSpec({ $ref: 'https://example.com/v1/_definitions.json#/definitions/Spec' }),
      '_definitions.json': { definitions: { Spec, Size: { type: 'integer', maximum: 3 } } },
    };
    expect(await against(files, '{size: 4, other: 1}')).toEqual([...TOO_BIG, 'unknown-field spec.other']);
  });

  test.each([
    [{ type: ['string', 'null'] }, 'null', '1'],
    [{ anyOf: [{ type: 'null' }, { type: 'array', items: { type: 'string' } }] }, '[a]', '[1]'],
    [{ oneOf: [{ type: 'string' }, { type: 'integer' }] }, '1', 'true'],
    [{ type: 'integer', exclusiveMinimum: 0 }, '1', '0'],
    [{ const: 'a' }, 'a', 'b'],
    [{ type: 'object', additionalProperties: false, patternProperties: { '^x': {} } }, '{x1: 1}', '[]'],
  ])('reads %j', async (schema, good, bad) => {
    const files = { 'widget_v1.json': withSpec(schema) };
    expect(await against(files, good)).toEqual([]);
    expect(await against(files, bad)).toHaveLength(1);
  });
});

test('no malformed schema crashes a check', async () => {
  const keywords = [
    'type',
    'properties',
    'spec',
    'size',
    'items',
    'required',
    'enum',
    'const',
    'default',
    'pattern',
    '$ref',
    'allOf',
    'anyOf',
    'oneOf',
    'not',
    'additionalProperties',
    'x-kubernetes-validations',
  ];
  const { node } = fc.letrec((tie) => ({
    node: fc.dictionary(fc.constantFrom(...keywords), tie('value'), { maxKeys: 4 }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, 1, 'object', '#', '(', '#/properties/spec'),
      tie('node'),
      fc.array(tie('value'), { maxLength: 2 }),
    ),
  }));
  const isChecked = async (spec) => {
    expect(await against({ 'widget_v1.json': withSpec(spec) }, '{size: [1]}')).not.toContain('unchecked-kind kind');
  };
  await fc.assert(fc.asyncProperty(node, isChecked), { seed: 1, numRuns: 300 });
}, 60_000);
