// Memory grows with what is kept: each of these ends in a whole report under a 512 MB heap.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { manifest, nodePortService } from '../../src/rule-api/examples.ts';
import { CLI, folderWith, preflint } from '../support/cli.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const configMap = (index, value) => manifest('v1', 'ConfigMap', `data:\n  a: ${value}`, `c${index}`);

function summaryOf(files) {
  const env = { NODE_OPTIONS: '--max-old-space-size=512' };
  const { stdout, stderr } = preflint(['--format', 'json'], { cwd: folderWith(files), env });
  expect(stderr).toBe('');
  return JSON.parse(stdout).summary;
}

const cluster = (index) => `resource "ibm_container_vpc_cluster" "c${index}" {
  kube_version = "4.18_openshift"
  wait_till = "MasterNodeReady"
}
resource "helm_release" "r${index}" {}
`;

test('thousands of templated documents in one file', () => {
  const documents = times(4000, (index) => configMap(index, '{{ a }}')).join('---\n');
  const files = { 'preflint.yaml': 'version: 1\nplaceholders: ["{{ }}"]\n', 'a.yaml': documents };
  expect(summaryOf(files)).toMatchObject({ objects: 4000, errors: 0 });
});

test('a folder of small files whose aliases each repeat half a million values', () => {
  const levels = times(5, (level) => `  l${level + 1}: &l${level + 1} [${times(9, () => `*l${level}`)}]`).join('\n');
  const widget = (index) =>
    manifest('example.com/v1', 'Widget', `spec:\n  l0: &l0 [{}, {}, {}, {}]\n${levels}`, `w${index}`);
  expect(summaryOf(Object.fromEntries(times(60, (index) => [`${index}.yaml`, widget(index)])))).toMatchObject({
    objects: 60,
    errors: 0,
  });
});

test('100,000 findings', () => {
  expect(summaryOf({ 'a.yaml': times(100_000, (index) => configMap(index, 1)).join('---\n') }).errors).toBe(100_000);
});

test('1,000 Terraform clusters that all have the same followers', () => {
  expect(summaryOf({ 'main.tf': times(1000, cluster).join('') }).objects).toBe(1000);
});

test.skipIf(process.platform !== 'linux')('where WebAssembly gets no memory, the rest is checked', () => {
  const cwd = folderWith({ 'infra/main.tf': cluster(0), 'web.yaml': nodePortService(80) });
  const script = 'ulimit -v 4000000 && exec "$@"';
  const { status, stdout, stderr } = spawnSync(
    '/bin/sh',
    ['-c', script, 'sh', process.execPath, CLI, '--format', 'json'],
    { cwd, encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([1, '']);
  expect(JSON.parse(stdout).findings).toMatchObject([
    { file: 'infra/main.tf', rule: 'yaml/left-out', severity: 'warning' },
    { file: 'web.yaml', severity: 'error' },
  ]);
});

test('a flood of findings across objects is cut short', () => {
  const pod = (index) =>
    manifest('v1', 'Pod', `spec: {containers: [{name: a, image: a, args: [${times(400, () => 1)}]}]}`, `p${index}`);
  expect(summaryOf({ 'a.yaml': times(1000, pod).join('---\n') }).errors).toBe(100_001);
});
