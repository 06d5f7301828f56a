import { expect, test } from 'vitest';
import { REGISTRY } from '../../src/apps/check.ts';
import { fixWith } from '../../src/engine/fixes/fix.ts';
import { memoryFileSystem } from '../../src/index.ts';
import { manifest, pod } from '../../src/rule-api/example-builders/manifests.ts';

async function fixed(text) {
  const files = memoryFileSystem({ 'manifest.yaml': text }, '/project');
  const result = await fixWith(REGISTRY, { cwd: '/project', files, cacheDirectory: '/project/.no-cache' });
  return result.files[0]?.after.text ?? text;
}

const budget = (version, selector) =>
  manifest(`policy/${version}`, 'PodDisruptionBudget', `spec: {selector: ${selector}}`);

test.each([
  [pod('env: [{name: A, value: 4.20}]'), /value: ["']4.20["']/],
  [pod('ports: [{containerPort: "80"}]'), /containerPort: 80/],
  [pod('command: serve'), /command:\s+(?:\[serve\]|- serve)/],
  [budget('v1beta1', '{matchLabels: {app: demo}}'), /apiVersion: policy\/v1\n/],
  [
    manifest(
      'operators.coreos.com/v1alpha1',
      'ClusterServiceVersion',
      'spec:\n  maintainers: Demo Team <team@example.com>',
    ),
    /name: Demo Team,?\s+email: "?team@example.com/,
  ],
])('a certain remedy is applied to %j', async (text, expected) => {
  expect(await fixed(text)).toMatch(expected);
});

test.each([
  pod('command: sh -c date'),
  pod('ports: 80'),
  pod('ports: [{containerPort: "010"}]'),
  budget('v1beta1', '{}'),
  budget('v1beta1', '{matchLabels: {}}'),
  manifest('extensions/v1beta1', 'Ingress', 'spec: {}'),
])('a remedy that needs judgement is not applied to %j', async (text) => {
  expect(await fixed(text)).toBe(text);
});
