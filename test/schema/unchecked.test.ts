import { expect, test } from 'vitest';
import { installConfig, manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { checkFiles, findingsOf } from '../support/check.ts';

const WIDGET = manifest('example.com/v1', 'Widget', '');
const CLUSTER = manifest('cluster.x-k8s.io/v1beta1', 'Cluster', '');
const CONSOLE_LINK = manifest('console.openshift.io/v1', 'ConsoleLink', '');

test('the summary counts the objects that the note names, and not those that are unserved', async () => {
  const { summary, findings } = await checkFiles(`${WIDGET}---\n${manifest('extensions/v1beta1', 'Ingress', '')}`);
  expect(summary.unchecked).toBe(1);
  expect(findings.find(({ rule }) => rule === 'schema/unchecked-kind').message).toContain('for 1 object:');
});

test.each([
  ['a kind of the release', CONSOLE_LINK, { release: '4.19' }, ['--release 4.19']],
  ['a release that has no set', CONSOLE_LINK, { release: '4.12' }, []],
  ["somebody else's kind", WIDGET, { release: '4.19' }, []],
  ['Cluster API', CLUSTER, {}, ['--talos 1.12']],
  ['Cluster API on plain Kubernetes', CLUSTER, { kubernetes: '1.33' }, ['--talos 1.12']],
  ['Cluster API in an install', { 'install-config.yaml': installConfig(), 'openshift/a.yaml': CLUSTER }, {}, []],
  ['a provider that no set has', manifest('infrastructure.cluster.x-k8s.io/v1beta2', 'AWSCluster', ''), {}, []],
])('what the note offers to pull for %s', async (_, input, options, offers) => {
  const [{ help }] = await findingsOf('schema/unchecked-kind', input, options);
  expect(help.match(/(?<=schemas pull )[^"]+/g) ?? []).toEqual(offers);
});
