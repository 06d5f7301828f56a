import { expect, test } from 'vitest';
import { manifest, pod } from '../../rules/examples.ts';
import { findingsOf } from '../support/check.ts';

const RULE = 'probe/kills-slow-start';
const LIVENESS = 'livenessProbe: {tcpSocket: {port: 80}}';
const script = (text) => `command: [/bin/sh, -ec]\nargs: [${JSON.stringify(text)}]`;
const DOWNLOAD = script('wget https://example.com/data && serve');

test.each([
  ['livenessProbe: {tcpSocket: {port: 80}}', 'allows 20 s: 0 + (3 - 1) × 10'],
  [
    'livenessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 30, failureThreshold: 10, periodSeconds: 0}',
    'allows 120 s',
  ],
  [
    'livenessProbe: {tcpSocket: {port: 80}, initialDelaySeconds: 900}\nstartupProbe: {tcpSocket: {port: 80}, failureThreshold: 30}',
    'its startupProbe allows 290 s',
  ],
])('shows the arithmetic for %s', async (probes, arithmetic) => {
  const [{ message, help }] = await findingsOf(RULE, pod(`${DOWNLOAD}\n${probes}`));
  expect(message).toContain(arithmetic);
  expect(message).toContain('needs 300 s');
  expect(help).toContain('failureThreshold: 31');
});

test.each([
  ['set -e\ncurl -L https://example.com/a \\\n  | tar x\nexec serve', 300],
  ['git -c a=b clone https://example.com/r.git; serve', 300],
  ['if [ ! -d x ]; then /usr/bin/pip install -r r.txt; fi; serve', 300],
  ['aws s3 sync s3://bucket /data 2>&1 && serve', 600],
  ['exec appregistry-server -r https://example.com', 600],
])('%j needs %i s', async (text, seconds) => {
  expect(await findingsOf(RULE, pod(`${script(text)}\n${LIVENESS}`))).toMatchObject([
    { message: expect.stringContaining(`needs ${seconds} s`) },
  ]);
});

test.each([
  'serve',
  'until curl -s http://db:5432; do sleep 1; done; serve',
  'curl -s http://localhost:15021/ready; serve',
  'curl -X POST https://example.com/started; serve',
  'serve & curl -O https://example.com/a; wait',
  'curl -O https://example.com/a & serve',
  'while true; do curl -O https://example.com/a; sleep 60; done',
  'echo "curl is; wget x"; serve # wget x; y',
])('%j is no sign', async (text) => {
  expect(await findingsOf(RULE, pod(`${script(text)}\n${LIVENESS}`))).toEqual([]);
});

test('an init container, a command inside a probe and a readiness probe are no sign', async () => {
  expect(
    await findingsOf(
      RULE,
      pod(
        LIVENESS,
        'initContainers: [{name: fetch, image: a, command: [sh, -c, "wget https://example.com/a && true"]}]',
      ),
    ),
  ).toEqual([]);
  expect(await findingsOf(RULE, pod('livenessProbe: {exec: {command: [curl, "https://example.com/a.tar"]}}'))).toEqual(
    [],
  );
  expect(await findingsOf(RULE, pod(`${DOWNLOAD}\nreadinessProbe: {tcpSocket: {port: 80}}`))).toEqual([]);
});

test('computes the time from a size and a bandwidth', async () => {
  const sized = pod(`${DOWNLOAD}\n${LIVENESS}`).replace(
    'name: demo',
    'annotations: {preflint/download-size: 500M}, name: demo',
  );
  expect(await findingsOf(RULE, sized, { bandwidth: '4Mbit' })).toMatchObject([
    { message: expect.stringContaining('needs 1000 s (500M at 4 Mbit/s)') },
  ]);
  expect(await findingsOf(RULE, sized, { bandwidth: '100MB/s' })).toEqual([]);
  await expect(findingsOf(RULE, sized, { bandwidth: 'fast' })).rejects.toThrow('Cannot read the bandwidth');
});

test('looks inside a ClusterServiceVersion and a CronJob', async () => {
  const template =
    'template: {spec: {containers: [{name: a, command: [appregistry-server], livenessProbe: {grpc: {port: 1}}}]}}';
  const files = {
    'a.yaml': manifest(
      'operators.coreos.com/v1alpha1',
      'ClusterServiceVersion',
      `spec: {install: {spec: {deployments: [{spec: {${template}}}]}}}`,
    ),
    'b.yaml': manifest('batch/v1', 'CronJob', `spec: {jobTemplate: {spec: {${template}}}}`),
  };
  expect((await findingsOf(RULE, files)).map(({ field }) => field)).toEqual([
    'spec.install.spec.deployments[0].spec.template.spec.containers[0].livenessProbe',
    'spec.jobTemplate.spec.template.spec.containers[0].livenessProbe',
  ]);
});
