import { expect, test } from 'vitest';
import { REGISTRY } from '../../src/apps/check.ts';
import { fixWith } from '../../src/engine/fixes/fix.ts';
import { memoryFileSystem } from '../../src/index.ts';
import { manifest, nodePortService, service } from '../../src/rule-api/example-builders/manifests.ts';
import { findingsOf, placeOf } from '../support/check.ts';
import { generatedInstall } from '../support/installs.ts';

test('a clash spans namespaces and protocols, and shows both ends', async () => {
  const udp = service('type: LoadBalancer\nports: [{port: 53, protocol: UDP, nodePort: 30080}]', 'dns').replace(
    'default',
    'other',
  );
  const [clash, ...others] = await findingsOf('service/', { 'a.yaml': nodePortService(30080), 'b.yaml': udp });
  expect(others).toEqual([]);
  expect([clash.severity, placeOf(clash), clash.related.map(placeOf)]).toEqual([
    'error',
    'b.yaml:6:47',
    ['a.yaml:6:32'],
  ]);
  expect(clash.help).toContain('30000');
});

test('a health check port shares the pool', async () => {
  const balanced = (port) =>
    service(
      `type: LoadBalancer\nexternalTrafficPolicy: Local\nhealthCheckNodePort: 30080\nports: [{port: 80, nodePort: ${port}}]`,
      'lb',
    );
  expect(
    await findingsOf('service/node-port-clash', { 'a.yaml': nodePortService(30080), 'b.yaml': balanced(30001) }),
  ).toMatchObject([{ field: 'spec.healthCheckNodePort' }]);
  expect(await findingsOf('api/node-port-repeated', balanced(30080))).toHaveLength(1);
});

test('separate folders, and two copies of one Service, do not clash', async () => {
  expect(
    await findingsOf('service/', {
      'east/a.yaml': nodePortService(30080, 'a'),
      'west/b.yaml': nodePortService(30080, 'b'),
    }),
  ).toEqual([]);
  expect(
    await findingsOf('service/', { 'dev.yaml': nodePortService(30080), 'prod.yaml': nodePortService(30080) }),
  ).toEqual([]);
});

test.each([
  [29999, 1],
  [30000, 0],
  [32767, 0],
  [32768, 1],
])('port %i gives %i range errors', async (port, count) => {
  expect(await findingsOf('api/node-port-out-of-range', nodePortService(port))).toHaveLength(count);
});

test('a widened range counts on a running cluster, but not during bootstrap', async () => {
  const files = {
    'web.yaml': nodePortService(40000),
    'network.yaml': manifest(
      'config.openshift.io/v1',
      'Network',
      'spec: {serviceNodePortRange: 30000-40000}',
      'cluster',
    ),
  };
  expect(await findingsOf('api/node-port-out-of-range', files)).toEqual([]);
  expect(await findingsOf('api/node-port-out-of-range', files, { as: 'install-extras' })).toMatchObject([
    { outcome: 'stall' },
  ]);
});

test.each([
  ['4.7', 30085, ['error']],
  ['4.7', 30086, ['error']],
  ['4.8', 30085, []],
  ['4.8', 30086, ['note']],
])('on %s a lone port %i gives %j', async (release, port, severities) => {
  const findings = await findingsOf(
    'service/',
    generatedInstall({ files: { 'manifests/web.yaml': nodePortService(port) } }),
    { release },
  );
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});

test('the fix gives each clash a port of its own', async () => {
  const services = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.yaml`, nodePortService(30000, name)]));
  const options = { cwd: '/project', files: memoryFileSystem(services, '/project') };
  expect(await fixWith(REGISTRY, options)).toMatchObject({ applied: 0 });
  expect(await fixWith(REGISTRY, { ...options, fixRules: ['service/node-port-clash'] })).toMatchObject({
    applied: 2,
    result: { findings: [] },
  });
});
