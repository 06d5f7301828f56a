import { describe, expect, test } from 'vitest';
import { deployment, podWithVolume, withMetadata, workload } from '../../rules/api/support/examples.ts';
import { manifest, pod } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles, findingsOf, placeOf } from '../support/check.ts';

const summaryOf = async (input, options) =>
  (await checkFiles(input, options)).findings.map(({ severity, rule }) => `${severity} ${rule}`);

describe('a finding', () => {
  test('points at the value, and says what is wrong and what to write', async () => {
    const [finding] = await findingsOf(
      'api/',
      pod('volumeMounts:\n- name: date\n  mountPath: /data', 'volumes: [{name: data}]'),
    );
    expect(finding).toMatchObject({
      line: 10,
      column: 13,
      message: 'spec.containers[0].volumeMounts[0].name is "date", but the pod has no such volume.',
      help: 'Write "data", or add the volume.',
    });
  });

  test('about a key points at the key', async () => {
    const [finding] = await findingsOf('api/', manifest('v1', 'ConfigMap', 'data:\n  a/b: c'));
    expect([placeOf(finding), finding.message]).toEqual([
      'manifest.yaml:5:3',
      'A key of data is "a/b", but must have only letters, digits, "-", "_" and ".".',
    ]);
  });

  test('about a repeat shows the first use', async () => {
    const [finding] = await findingsOf(
      'api/',
      pod('ports:\n- {name: a, containerPort: 1}\n- {name: a, containerPort: 2}'),
    );
    expect([finding.line, finding.related[0].line]).toEqual([10, 9]);
  });

  test('about a decimal file mode gives the octal one', async () => {
    const [finding] = await findingsOf('api/', podWithVolume('secret: {secretName: a, defaultMode: 644}'));
    expect(finding.help).toBe('Write 0644, or 420 in JSON.');
  });

  test('holds nothing of a Secret or of the credentials in a URL', async () => {
    const secret = manifest(
      'v1',
      'Secret',
      'type: kubernetes.io/dockerconfigjson\nstringData: {.dockerconfigjson: hunter2222}',
    );
    const result = await checkFiles(secret, { excerpts: true });
    expect(result.findings.map(({ rule }) => rule)).toEqual(['api/secret-type']);
    expect(JSON.stringify(result)).not.toContain('hunter');
  });
});

describe('one fault gives one finding', () => {
  test.each([
    ['an empty name', pod('').replace('name: app', 'name: ""'), 'schema/constraint'],
    ['a missing template', 'apiVersion: batch/v1\nkind: Job\nmetadata: {name: a}\nspec: {}', 'schema/required'],
    [
      'an unknown restart policy',
      deployment('').replace('containers', 'restartPolicy: never, containers'),
      'schema/enum',
    ],
    ['a bad selector value', workload('Deployment', '', '{matchLabels: {app: "a b"}}'), 'api/label-syntax'],
    ['a wrong type beside a bad name', deployment('replicas: two').replace('name: app', 'name: App'), 'schema/type'],
  ])('%s', async (_, text, rule) => {
    expect(await summaryOf(text)).toEqual([`error ${rule}`]);
  });
});

describe('a pod that is validated only when a controller makes it', () => {
  const mounting = (name) =>
    workload(
      'StatefulSet',
      'volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]',
    ).replace('name: app,', `name: app, volumeMounts: [{name: ${name}, mountPath: /a}],`);

  test('gets a warning in a StatefulSet until 1.34', async () => {
    expect(await summaryOf(mounting('logs'), { kubernetes: '1.33' })).toEqual(['warning api/volume-not-found']);
    expect(await summaryOf(mounting('logs'), { kubernetes: '1.34' })).toEqual(['error api/volume-not-found']);
    expect(await summaryOf(mounting('data'))).toEqual([]);
  });

  test('gets a warning in a ClusterServiceVersion', async () => {
    const spec = '{selector: {matchLabels: {a: b}}, template: {spec: {containers: [{name: a, image: a}]}}}';
    const text = manifest(
      'operators.coreos.com/v1alpha1',
      'ClusterServiceVersion',
      `spec: {displayName: A, install: {strategy: deployment, spec: {deployments: [{name: a, spec: ${spec}}]}}}`,
    );
    expect(await findingsOf('api/', text)).toMatchObject([
      { rule: 'api/selector-mismatch', severity: 'warning', outcome: 'silent' },
    ]);
  });
});

describe('metadata', () => {
  const badName = (apiVersion, kind) =>
    findingsOf('api/', `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: "A:b"}\n`);

  test('of a custom resource is held to the rules of a CRD', async () => {
    expect(await badName('operators.coreos.com/v1', 'OperatorGroup')).toMatchObject([{ severity: 'error' }]);
  });

  test('of a kind without a schema gets warnings, since no server may ever see it', async () => {
    expect(await badName('example.com/v1', 'Thing')).toMatchObject([{ severity: 'warning' }]);
    expect(await findingsOf('api/', 'apiVersion: example.com/v1\nkind: Settings\n')).toEqual([]);
  });

  test('of an aggregated kind may have any name that fits in a URL', async () => {
    expect(await badName('image.openshift.io/v1', 'ImageStreamTag')).toEqual([]);
  });

  test('may have keys that every JavaScript object has', async () => {
    expect(await summaryOf(withMetadata('name: demo, labels: {constructor: a, toString: b}'))).toEqual([]);
  });
});

test('a ConfigMap may hold one mebibyte and no more', async () => {
  const sized = (bytes) => manifest('v1', 'ConfigMap', `data: {a: ${'x'.repeat(bytes - 3)}}\nbinaryData: {b: AAAA}`);
  expect(await summaryOf(sized(2 ** 20))).toEqual([]);
  expect(await summaryOf(sized(2 ** 20 + 1))).toEqual(['error api/too-large']);
});
