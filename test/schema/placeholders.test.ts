import { expect, test } from 'vitest';
import { widgetWithCrd } from '../../src/rule-api/example-builders/crds.ts';
import { findingsOf } from '../support/check.ts';

const DECLARED = { 'preflint.yaml': 'placeholders: ["{{ }}"]\n' };
const FIELDS = 'type: object, properties: {a: {type: string}, b: {type: string}, c: {type: string}}';

function atRoot(rule, spec) {
  const { files } = widgetWithCrd(`{${FIELDS}}`, spec);
  const validations = `        x-kubernetes-validations: [{rule: "${rule}"}]\n$&`;
  return { ...files, 'crd.yaml': files['crd.yaml'].replace('        properties:', validations) };
}

const moved = (rule, spec) =>
  widgetWithCrd(`{${FIELDS}, x-kubernetes-validations: [{rule: "${rule}", fieldPath: .a}]}`, spec).files;

test.each([
  ['at the root', atRoot, 'self.spec.a == self.spec.b'],
  ['at the root, through a macro', atRoot, '[self].all(one, one.spec.a == one.spec.b)'],
  ['moved by fieldPath', moved, 'self.a == self.b'],
  ['moved by fieldPath, through an optional', moved, "self.a == self.?b.orValue('')"],
])('a rule %s gives no finding that rests on a placeholder', async (_, build, rule) => {
  const check = (spec) => findingsOf('schema/cel-rule', { ...DECLARED, ...build(rule, spec) });
  expect(await check('{a: x, b: "{{ B }}"}')).toEqual([]);
  expect(await check('{a: x, b: z}')).toHaveLength(1);
});

test('a placeholder whose value the rule does not read hides nothing', async () => {
  const files = moved('self.a == self.b || !has(self.c)', '{a: x, b: z, c: "{{ C }}"}');
  expect(await findingsOf('schema/cel-rule', { ...DECLARED, ...files })).toMatchObject([
    { field: 'spec.a', related: [{ message: 'The rule reads this.' }] },
  ]);
});
