import { expect, test } from 'vitest';
import { installConfig, manifest, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles, findingsOf } from '../support/check.ts';

const brief = (findings) =>
  findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ rule, severity, field }) => `${severity} ${rule} ${field}`);

const crd = (size = 'integer') => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            required: [size, colour]
            properties:
              size: {type: ${size}}
              colour: {type: string, enum: [red, green], default: red}
              label: {type: string, pattern: '^(a+)+$'}
              port: {x-kubernetes-int-or-string: true}
              tags: {type: array, items: {type: string}}
`;
const widget = (body) => manifest('example.com/v1', 'Widget', body);

test.each([
  ['spec: {size: 1, port: http, label: null}\nstatus: 3', []],
  ['spec: {size: "1", port: 1.5}', ['error schema/type spec.size', 'error schema/type spec.port']],
  ['spec: {size: null}', ['error schema/required spec.size']],
  ['spec: {size: 1, colour: Red, tags: [null]}', ['error schema/enum spec.colour', 'error schema/type spec.tags[0]']],
  [`spec: {size: 1, label: ${'a'.repeat(80)}b}`, ['error schema/constraint spec.label']],
  [
    'spec: {size: 1, color: red, constructor: 1}',
    ['warning schema/unknown-field spec.color', 'warning schema/unknown-field spec.constructor'],
  ],
])('a custom resource with %j', async (body, expected) => {
  expect(brief(await findingsOf('schema/', { 'crd.yaml': crd(), 'widget.yaml': widget(body) }))).toEqual(expected);
});

test("a CRD from elsewhere in the tree counts where its copies agree, and the cluster's own wins", async () => {
  const wrong = { 'app/widget.yaml': widget('spec: {size: big}') };
  expect(await findingsOf('schema/type', { ...wrong, 'a/crd.yaml': crd(), 'b/crd.yaml': crd() })).toHaveLength(1);
  expect((await checkFiles({ ...wrong, 'a/crd.yaml': crd(), 'b/crd.yaml': crd('string') })).summary).toMatchObject({
    errors: 0,
    unchecked: 1,
  });
  expect((await checkFiles({ ...wrong, 'a/crd.yaml': crd(), 'app/crd.yaml': crd('string') })).summary).toMatchObject({
    errors: 0,
    unchecked: 0,
  });
});

test.each([
  [
    'env: [{name: A, value: yes}]',
    'spec.containers[0].env[0].value is a boolean, but a Pod takes a string.',
    'Put the value in quotes.',
  ],
  [
    'ports: [{containerPort: "80"}]',
    'spec.containers[0].ports[0].containerPort is a string, but a Pod takes an integer.',
    'Remove the quotes.',
  ],
  [
    'command: serve',
    'spec.containers[0].command is a string, but a Pod takes a list.',
    'Write a list: start each entry with "- ".',
  ],
  ['agrs: [a]', 'spec.containers[0].agrs is not a field of a Pod. Did you mean args?', 'Rename it to args.'],
])('a built-in kind with %j', async (container, message, help) => {
  expect(await findingsOf('schema/', pod(container))).toMatchObject([{ message, help }]);
});

test('fields follow the Kubernetes version', async () => {
  const withAppArmor = pod('securityContext: {appArmorProfile: {type: RuntimeDefault}}');
  expect(await findingsOf('schema/unknown-field', withAppArmor, { kubernetes: '1.29' })).toHaveLength(1);
  expect(await findingsOf('schema/unknown-field', withAppArmor, { kubernetes: '1.30' })).toEqual([]);
});

test('the scale subresource needs a count that is not negative', async () => {
  const scaled = crd().replace('status: {}', 'scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}');
  const findings = await findingsOf('schema/', { 'crd.yaml': scaled, 'widget.yaml': widget('spec: {size: -1}') });
  expect(brief(findings)).toEqual(['error schema/constraint spec.size']);
});

test.each([
  ['4.21', 'warning'],
  ['4.22', 'error'],
])('an unknown install-config key on %s is of severity %s', async (release, severity) => {
  const files = { 'install-config.yaml': installConfig('fipps: true') };
  expect(await findingsOf('schema/unknown-field', files, { release })).toMatchObject([{ severity }]);
});
