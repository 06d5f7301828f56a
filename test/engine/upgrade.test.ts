import { describe, expect, test } from 'vitest';
import { manifest, pod } from '../../src/rule-api/examples.ts';
import { checkFiles } from '../support/check.ts';

const FLOW = manifest(
  'flowcontrol.apiserver.k8s.io/v1beta3',
  'FlowSchema',
  'spec: {priorityLevelConfiguration: {name: a}}',
);
const CEPH = pod('', 'volumes: [{name: data, cephfs: {monitors: [a]}}]');
const BROKEN = manifest('v1', 'ConfigMap', 'data: {port: 80}');
const FILES = { 'flow.yaml': FLOW, 'ceph.yaml': CEPH, 'broken.yaml': BROKEN };

async function breaksOf(files, options) {
  const { findings } = await checkFiles(files, options);
  return findings.map(({ file, severity, rule, breaksAt }) => `${file} ${severity} ${rule} ${breaksAt}`);
}

describe('upgradeTo', () => {
  test('reports what is fine now and breaks on the way, with its release', async () => {
    expect(await breaksOf(FILES, { release: '4.16', upgradeTo: '4.21' })).toEqual([
      'ceph.yaml warning upgrade/removed 4.18',
      'flow.yaml error schema/unserved-version 4.19',
    ]);
  });

  test('names the release in the message, and the present one in the summary', async () => {
    const { findings, clusters, summary } = await checkFiles(CEPH, { kubernetes: '1.29', upgradeTo: '1.32' });
    expect(findings.map(({ message }) => message)).toEqual([
      'From Kubernetes 1.31: spec.volumes[0].cephfs no longer works in Kubernetes 1.32.',
    ]);
    expect([clusters[0].release, summary.objects, summary.warnings]).toEqual(['1.29', 1, 1]);
  });

  test('calls the goal what it was called', async () => {
    const { findings } = await checkFiles(FLOW, { release: '4.18', upgradeTo: '5.0' });
    expect(findings[0].message).toMatch(/^From OpenShift 4\.19: OpenShift 5\.0 does not serve/);
  });

  test('leaves out what breaks after the goal, and what is only deprecated there', async () => {
    expect(await breaksOf(FILES, { release: '4.14', upgradeTo: '4.17' })).toEqual([]);
  });

  test('leaves out what is broken already', async () => {
    expect(await breaksOf(FILES, { release: '4.19', upgradeTo: '5.0' })).toEqual([]);
  });

  test('does not take what only a named release shows for a break', async () => {
    expect(await breaksOf(pod('securityContext: {privileged: true}'), { upgradeTo: '4.22' })).toEqual([]);
  });

  test('honours a suppression comment, and calls none unused', async () => {
    const files = {
      'flow.yaml': `# preflint-ignore-file schema/unserved-version: goes with 4.18\n${FLOW}`,
      'broken.yaml': BROKEN.replace('data:', '# preflint-ignore schema/type: known\ndata:'),
    };
    const { findings, summary } = await checkFiles(files, { release: '4.18', upgradeTo: '4.19' });
    expect([findings, summary.suppressed]).toEqual([[], 1]);
  });

  test.each([
    [{ release: '4.20', upgradeTo: '4.20' }, 'is no upgrade: the files are checked as OpenShift 4.20'],
    [{ upgradeTo: '4.18' }, 'Name the present release'],
    [{ upgradeTo: '5.9' }, 'Nothing is known of "5.9"'],
    [{ upgradeTo: 'next' }, 'Unknown release "next"'],
  ])('refuses %j', async (options, message) => {
    await expect(checkFiles(FILES, options)).rejects.toThrow(message);
  });
});
