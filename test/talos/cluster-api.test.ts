import { describe, expect, test } from 'vitest';
import { object, server, sideroManifests } from '../../rules/talos/support/examples.ts';
import { CONTROL_PLANE } from '../../src/rule-api/example-builders/talos.ts';
import { checkFiles } from '../support/check.ts';

/** Each finding with the text that it points at. */
async function verdictsOn(text) {
  const { findings } = await checkFiles(text);
  return findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ severity, rule, line, column }) => `${severity} ${rule}: ${text.split('\n')[line - 1].slice(column - 1)}`);
}

const verdicts = (cluster) => verdictsOn(sideroManifests(cluster));
const config = (version, more) => `generateType: controlplane\n${version ? `talosVersion: ${version}\n` : ''}${more}`;
const strategic = (patch) => `strategicPatches:\n- |\n  ${patch}`;
const JSON_PATCH = 'configPatches:\n- op: add\n  path: /cluster/allowSchedulingOnMasters\n  value: true';
const serverClass = (spec) => object('metal.sidero.dev/v1alpha2', 'ServerClass', 'big', spec);
const BIG = 'serverClassRef: {name: big}';

describe('patches in Cluster API objects', () => {
  test.each([
    ['v1.11', []],
    ['v1.12', ['error talos-config/json-patch-on-many-documents: - op: add']],
    [undefined, ['warning talos-config/json-patch-on-many-documents: - op: add']],
    ['${TALOS_VERSION}', []],
  ])('configPatches with talosVersion %s', async (version, expected) => {
    expect(await verdicts({ config: config(version, JSON_PATCH) })).toEqual(expected);
  });

  test('a finding points into a strategic patch', async () => {
    expect(await verdicts({ config: config('v1.12', strategic('machine: {instal: {}}')) })).toEqual([
      'error talos-config/unknown-key: instal: {}}',
    ]);
  });

  test('what the provider generates depends on the version', async () => {
    const args = strategic('machine: {install: {extraKernelArgs: [quiet]}}');
    expect(await verdicts({ config: config('v1.11', args) })).toEqual([]);
    expect(await verdicts({ config: config('v1.12', args) })).toEqual([
      'error talos-config/invalid-install: [quiet]}}',
    ]);
  });

  test('hostname.source needs talosVersion', async () => {
    const named = 'hostname: {source: MachineName}';
    expect(await verdicts({ config: config('v1.12', named) })).toEqual([]);
    expect(await verdicts({ config: config(undefined, named) })).toEqual([
      'warning talos-config/set-twice: MachineName}',
    ]);
  });

  test('a ServerClass and then a Server patch what the provider made', async () => {
    const more =
      serverClass('configPatches: [{op: add, path: /machine/time, value: {}}]') +
      server('one', 'accepted: true\nconfigPatches: [{op: add, path: /machine/time/servers, value: [ntp]}]');
    const cluster = { controlPlanes: 1, machine: BIG, more };
    expect(await verdicts({ ...cluster, config: config('v1.11', '') })).toEqual([]);
    expect(await verdicts(cluster)).toEqual([
      expect.stringContaining('json-patch-on-many-documents: [{op: add, path: /machine/time,'),
    ]);
  });

  test('a config given as data is validated', async () => {
    const data = `generateType: none\ndata: |\n${CONTROL_PLANE.replace('controlplane', 'master').replace(/^/gm, '  ')}`;
    expect(await verdicts({ config: data })).toEqual(['error talos-config/invalid-setting: master']);
  });

  test("the Cluster's CIDR blocks become the subnets", async () => {
    const text = sideroManifests({}).replace(
      'controlPlaneRef',
      'clusterNetwork: {pods: {cidrBlocks: [10.100.0.0/16]}}\n  controlPlaneRef',
    );
    expect(await verdictsOn(text)).toEqual(['warning talos/overlapping-subnets: 10.100.0.0/16]}}']);
  });
});

test.each([
  ['', 1],
  [JSON_PATCH, 0],
  [strategic('cluster: {allowSchedulingOnControlPlanes: true}'), 0],
  [strategic('cluster: {allowSchedulingOnControlPlanes: "${COMPACT}"}'), 0],
  [`${JSON_PATCH}\n${strategic('cluster: {allowSchedulingOnControlPlanes: false}')}`, 1],
])('with no workers and the patches %j', async (patches, count) => {
  const found = await verdicts({ workers: 0, config: config('v1.11', patches) });
  expect(found.filter((one) => one.includes('no-workers'))).toHaveLength(count);
});

test('a class offers only accepted, uncordoned servers that match it', async () => {
  const labelled = (name, spec) => server(name, spec).replace('metadata:', 'metadata:\n  labels: {size: big}');
  const common = serverClass('selector: {matchLabels: {size: big}}') + labelled('a') + labelled('b');
  const tooFew = ['warning talos/too-few-servers: 3'];
  expect(await verdicts({ machine: BIG, more: common + labelled('c') })).toEqual([]);
  expect(await verdicts({ machine: BIG, more: common + server('c') })).toEqual(tooFew);
  expect(await verdicts({ machine: BIG, more: common + labelled('c', 'accepted: true\ncordoned: true') })).toEqual(
    tooFew,
  );
  expect(await verdicts({ machine: 'serverRef: {name: a}' })).toEqual(['error talos/too-few-servers: 3']);
});

test('a variable in a template is unknown to the schema and to every rule', async () => {
  const crd = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: machinedeployments.cluster.x-k8s.io, annotations: {api-approved.kubernetes.io: unapproved}}
spec:
  group: cluster.x-k8s.io
  scope: Namespaced
  names: {kind: MachineDeployment, plural: machinedeployments}
  versions:
    - name: v1beta1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {clusterName: {type: string}, replicas: {type: integer}}}}}}
`;
  const template = sideroManifests({ controlPlanes: '${COUNT:=3}', workers: '${WORKERS}' }).replaceAll(
    'lab',
    '${CLUSTER_NAME}',
  );
  expect(await verdictsOn(crd + template)).toEqual([]);
  expect(await verdictsOn(crd + template.replace('${WORKERS}', 'many'))).toEqual(['error schema/type: many']);
});

test('an old provider is found in its image and in clusterctl.yaml', async () => {
  const url =
    'https://github.com/siderolabs/cluster-api-control-plane-provider-talos/releases/v0.4.10/control-plane-components.yaml';
  const pod = (tag) =>
    object(
      'v1',
      'Pod',
      'provider',
      `containers:\n- name: manager\n  image: ghcr.io/siderolabs/cluster-api-control-plane-talos-controller:${tag}`,
    );
  const { findings } = await checkFiles({
    'clusterctl.yaml': `providers:\n- url: ${url}\n`,
    'old.yaml': pod('v0.5.0'),
    'new/pod.yaml': pod('v0.5.12'),
  });
  expect(findings.map(({ rule, file }) => `${rule} ${file}`)).toEqual([
    'talos/old-control-plane-provider clusterctl.yaml',
    'talos/old-control-plane-provider old.yaml',
  ]);
});
