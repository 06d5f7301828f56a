import { expect, test } from 'vitest';
import { running, web, webService } from '../../rules/workload/support/examples.ts';
import { findProgram } from '../../src/core/find-program.ts';
import { nodePortService, together } from '../../src/rule-api/examples.ts';
import { verdictsOn } from '../support/repositories.ts';

const rulesOn = async (files) => (await verdictsOn(files, { release: '4.20' })).map((one) => one.replace(/^\S+ /, ''));
const inFolder = (folder, texts) => Object.fromEntries(texts.map((text, index) => [`${folder}/${index}.yaml`, text]));

test.each([
  [
    'a clash between two files',
    [nodePortService(30080, 'a'), nodePortService(30080, 'b')],
    'error service/node-port-clash',
  ],
  ['likely harm', [running('postgres:17')], 'warning workload/image-cannot-start'],
  ['a blank', ['apiVersion: v1\nkind: Namespace\nmetadata:\n  name: # set by the script\n'], 'error api/object-name'],
])('%s is not reported among samples', async (_, texts, finding) => {
  expect(await rulesOn(inFolder('shop', texts))).toEqual([finding]);
  expect(await rulesOn(inFolder('samples', texts))).toEqual([]);
});

test.skipIf(!findProgram('kustomize'))(
  "samples are deployed by a build, unless it is an operator's bundle",
  async () => {
    const files = {
      ...inFolder('config/samples', [nodePortService(30080, 'a'), nodePortService(30080, 'b')]),
      'config/samples/kustomization.yaml': 'resources: [0.yaml, 1.yaml]\n',
      'config/manifests/kustomization.yaml': 'resources: [../samples, own.yaml]\n',
    };
    const beside = async (apiVersion, kind) =>
      rulesOn({
        ...files,
        'config/manifests/own.yaml': `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: a}\n`,
      });
    expect(await beside('v1', 'ConfigMap')).toContain('error service/node-port-clash');
    expect((await beside('operators.coreos.com/v1alpha1', 'ClusterServiceVersion')).join()).not.toContain(
      'node-port-clash',
    );
  },
);

test('a fault of one sample is a warning', async () => {
  expect(await rulesOn(inFolder('samples', [nodePortService(80)]))).toEqual(['warning api/node-port-out-of-range']);
});

test("a playbook's or a script's files do not show all that a namespace holds", async () => {
  const namespace = 'apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}\n';
  const route =
    'apiVersion: route.openshift.io/v1\nkind: Route\nmetadata: {name: a, namespace: shop}\nspec: {to: {kind: Service, name: orders}}\n';
  const files = inFolder('role/files', [namespace, route, together(web(), webService()).replaceAll('default', 'shop')]);
  expect(await rulesOn(files)).toEqual(['warning workload/missing-backend']);
  expect(await rulesOn({ ...files, 'role/tasks/main.yml': '[]\n' })).toEqual([]);
  const apply = '\tkubectl apply -f files\n';
  expect(await rulesOn({ ...files, 'role/Makefile': `up:\n${apply}#${apply}` })).toEqual([
    'warning workload/missing-backend',
  ]);
  expect(await rulesOn({ ...files, 'role/Makefile': `up:\n${apply}\t$(KUBECTL) -n shop create -k more\n` })).toEqual(
    [],
  );
});

test('an image that a trigger replaces is not judged', async () => {
  const triggered = running('postgres:17').replace(
    'namespace: default',
    'namespace: default, annotations: {image.openshift.io/triggers: "[]"}',
  );
  expect(await rulesOn({ 'a.yaml': triggered })).toEqual([]);
});
