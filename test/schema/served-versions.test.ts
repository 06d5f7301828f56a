import { expect, test } from 'vitest';
import kinds from '../../schemas/kubernetes/kinds.json' with { type: 'json' };
import { parseKubernetesVersion } from '../../src/core/releases.ts';
import { isServed } from '../../src/model/views/served-versions.ts';
import { widgetCrd } from '../../src/rule-api/example-builders/crds.ts';
import { manifest } from '../../src/rule-api/example-builders/manifests.ts';
import { apiLivesByKind } from '../../src/schema/builtin/api-history.ts';
import { findingsOf } from '../support/check.ts';

const RULE = 'schema/unserved-version';

test.each([29, 30, 31, 32, 33, 34])('the history agrees with the discovery of a real 1.%i', (minor) => {
  const discovered = Object.keys(kinds).filter((name) => kinds[name].some(({ minors }) => minors.includes(minor)));
  const served = [...apiLivesByKind().values()]
    .flat()
    .filter((life) => isServed(life, parseKubernetesVersion(`1.${minor}`)));
  expect(served.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`).sort()).toEqual(discovered.sort());
});

test.each([
  ['policy/v1beta1', 'PodDisruptionBudget', '4.12', 'removed in Kubernetes 1.25', 'Use policy/v1,'],
  ['policy/v1', 'PodDisruptionBudget', '4.7', 'comes with Kubernetes 1.21', 'Use policy/v1beta1,'],
  ['extensions/v1beta1', 'Ingress', '4.9', 'removed in Kubernetes 1.22', 'Use networking.k8s.io/v1,'],
  ['extensions/v1beta1', 'DaemonSet', '4.4', 'removed in Kubernetes 1.16', 'Use apps/v1,'],
  ['policy/v1beta1', 'PodSecurityPolicy', '4.22', 'removed', 'No version'],
  ['storage.k8s.io/v1beta1', 'VolumeAttributesClass', '4.22', 'switched off', 'Use storage.k8s.io/v1,'],
  ['v1', 'Deployment', '4.20', 'does not exist', 'Use apps/v1.'],
  ['app/v1', 'Deployment', '4.20', 'does not exist', 'Use apps/v1.'],
  ['rbac.authorisation.k8s.io/v1', 'Role', '4.20', 'does not exist', 'Use rbac.authorization.k8s.io/v1.'],
  ['apps/v1', 'Deploymnet', '4.20', 'has no kind', 'Write Deployment.'],
])('%s %s is not served on %s', async (apiVersion, kind, release, message, help) => {
  const findings = await findingsOf('schema/', manifest(apiVersion, kind, ''), { release });
  expect(findings.filter(({ rule }) => rule === RULE || rule === 'schema/unchecked-kind')).toMatchObject([
    { severity: 'error', message: expect.stringContaining(message), help: expect.stringContaining(help) },
  ]);
});

test.each([
  ['policy/v1beta1', 'PodDisruptionBudget', '4.11'],
  ['apps/v1beta1', 'Deployment', '4.3'],
  ['serving.knative.dev/v1', 'Service', '4.20'],
  ['networking.x-k8s.io/v1alpha1', 'NetworkPolicy', '4.20'],
  ['v1', 'Config', '4.20'],
])('%s %s may be served on %s', async (apiVersion, kind, release) => {
  expect(await findingsOf(RULE, manifest(apiVersion, kind, ''), { release })).toEqual([]);
});

test('a feature set may switch a version on', async () => {
  const files = {
    'class.yaml': manifest('storage.k8s.io/v1beta1', 'VolumeAttributesClass', ''),
    'gate.yaml': manifest(
      'config.openshift.io/v1',
      'FeatureGate',
      'spec: {featureSet: TechPreviewNoUpgrade}',
      'cluster',
    ),
  };
  expect(await findingsOf(RULE, files, { release: '4.20' })).toEqual([]);
});

test("a version that the cluster's own CRD does not serve", async () => {
  const files = { 'crd.yaml': widgetCrd('{type: object}'), 'widget.yaml': manifest('example.com/v2', 'Widget', '') };
  expect(await findingsOf('schema/', files)).toMatchObject([{ rule: RULE, help: 'Use example.com/v1.' }]);
});
