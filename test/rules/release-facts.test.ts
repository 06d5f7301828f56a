import { expect, test } from 'vitest';
import { configMap, configOn, object, sourceInstall } from '../../src/rule-api/examples.ts';
import { checkFiles, findingsOf } from '../support/check.ts';
import { generatedInstall, scheduler } from '../support/installs.ts';

const SCHEDULER = 'manifests/cluster-scheduler-02-config.yml';
const severities = async (rule, files, options) =>
  (await findingsOf(rule, files, options)).map(({ severity }) => severity);
const network = (spec) => object('operator.openshift.io/v1', 'Network', 'name: cluster', `spec: {${spec}}`);

test.each([
  ['populator.storage.k8s.io/v1beta1', 'VolumePopulator', '4.19', '', ['error']],
  ['populator.storage.k8s.io/v1beta1', 'VolumePopulator', '4.20', '', []],
  ['k8s.cni.cncf.io/v1alpha1', 'IPAMClaim', '4.20', '', []],
  ['k8s.cni.cncf.io/v1beta1', 'MultiNetworkPolicy', '4.20', '', ['warning']],
  ['k8s.cni.cncf.io/v1beta1', 'MultiNetworkPolicy', '4.20', 'useMultiNetworkPolicy: true', []],
  ['frrk8s.metallb.io/v1beta1', 'FRRConfiguration', '4.20', '', ['warning']],
  ['frrk8s.metallb.io/v1beta1', 'FRRConfiguration', '4.20', 'additionalRoutingCapabilities: {providers: [FRR]}', []],
  ['k8s.ovn.org/v1', 'VTEP', '4.22', 'defaultNetwork: {ovnKubernetesConfig: {routeAdvertisements: Enabled}}', []],
  ['operator.openshift.io/v1alpha1', 'ClusterAPI', '4.22', '', ['warning']],
  ['machineconfiguration.openshift.io/v1', 'OSImageStream', '5.0', '', []],
  ['machineconfiguration.openshift.io/v1alpha1', 'PinnedImageSet', '4.21', '', []],
  ['machineconfiguration.openshift.io/v1alpha1', 'PinnedImageSet', '4.22', '', ['error']],
  ['gateway.networking.k8s.io/v1', 'TLSRoute', '4.22', '', ['error']],
  ['gateway.networking.k8s.io/v1', 'TLSRoute', '4.23', '', []],
])('%s %s in %s, with the network settings {%s}, gets %j', async (apiVersion, kind, release, spec, expected) => {
  const files = { 'manifests/a.yaml': object(apiVersion, kind, 'name: a'), 'manifests/network.yaml': network(spec) };
  expect(await severities('bootstrap/kind-never-served', generatedInstall({ files }), { release })).toEqual(expected);
});

test.each([
  ["{dynamicResourceAllocation: ''}", false],
  ['{dynamicResourceAllocation: Enabled}', true],
])('profileCustomizations: %s is unknown to a CRD that lacks it: %s', async (value, isReported) => {
  const schema =
    '{type: object, properties: {spec: {type: object, properties: {mastersSchedulable: {type: boolean}}}}}';
  const crd = object(
    'apiextensions.k8s.io/v1',
    'CustomResourceDefinition',
    'name: schedulers.config.openshift.io',
    `spec: {group: config.openshift.io, scope: Cluster, names: {kind: Scheduler, plural: schedulers}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: ${schema}}}]}`,
  );
  const files = { 'crd.yaml': crd, 'a.yaml': `${scheduler(true)}  profileCustomizations: ${value}\n` };
  expect(await findingsOf('schema/unknown-field', files)).toHaveLength(Number(isReported));
});

test.each([
  ['', {}, ['openshift-ingress-operator', 'openshift-cloud-network-config-controller']],
  ['networking: {networkType: Calico}', {}, ['openshift-ingress-operator']],
  [
    '',
    {
      'manifests/cluster-dns-02-config.yml': object(
        'config.openshift.io/v1',
        'DNS',
        'name: cluster',
        'spec: {baseDomain: a.example.com}',
      ),
    },
    ['openshift-cloud-network-config-controller'],
  ],
])('manual credentials with %j and %j need Secrets in %j', async (fields, extras, expected) => {
  const { files } = sourceInstall(`credentialsMode: Manual\n${fields}`, extras);
  const text = JSON.stringify(await findingsOf('credentials/missing-secrets', files));
  const optional = ['openshift-ingress-operator', 'openshift-cloud-network-config-controller'];
  expect(optional.filter((namespace) => text.includes(namespace))).toEqual(expected);
});

test.each([
  ['{}', ['error']],
  ["{node-role.kubernetes.io/infra: ''}", []],
])('a router for infra nodes, on masters whose Machines have the labels %s, gets %j', async (labels, expected) => {
  const machines = [0, 1, 2].map((index) => [
    `openshift/99_openshift-cluster-api_master-machines-${index}.yaml`,
    object(
      'machine.openshift.io/v1beta1',
      'Machine',
      `name: m${index}, namespace: openshift-machine-api, labels: {machine.openshift.io/cluster-api-machine-role: master}`,
      `spec: {metadata: {labels: ${labels}}}`,
    ),
  ]);
  const router = object(
    'operator.openshift.io/v1',
    'IngressController',
    'name: default, namespace: openshift-ingress-operator',
    "spec: {nodePlacement: {nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ''}}}}",
  );
  const files = generatedInstall({
    fields: 'compute: [{name: worker, replicas: 0}]',
    files: { ...Object.fromEntries(machines), [SCHEDULER]: scheduler(true), 'manifests/router.yaml': router },
  });
  expect(await severities('scheduling/no-node-fits', files)).toEqual(expected);
});

test.each([
  [0, ['error']],
  [3, []],
])('a MachineSet of Cluster API with %i replicas gets %j', async (replicas, expected) => {
  const workers = object(
    'cluster.x-k8s.io/v1beta2',
    'MachineSet',
    'name: a, namespace: openshift-cluster-api',
    `spec: {replicas: ${replicas}}`,
  );
  const files = generatedInstall({ files: { [SCHEDULER]: scheduler(false), 'openshift/workers.yaml': workers } });
  expect(await severities('scheduling/no-workers', files, { release: '5.0' })).toEqual(expected);
});

test.each([
  ['prometheusK8s: {collectionProfile: small}', '4.20', ['error']],
  ['prometheusK8s: {collectionProfile: minimal}', '4.20', []],
  ['nodeExporter: {collectors: {softirqs: {enabled: true}}}', '4.22', ['error']],
  ['nodeExporter: {collectors: {softirqs: {enabled: true}}}', '5.0', []],
])('the monitoring config %s in %s gets %j', async (line, release, expected) => {
  const text = configMap(
    'name: cluster-monitoring-config, namespace: openshift-monitoring',
    `data: {config.yaml: '${line}'}`,
  );
  expect(await severities('bootstrap/monitoring-config', text, { release })).toEqual(expected);
});

test.each([
  ['userProvisionedDNS: Enabled', '', '4.22', ['error']],
  ['userProvisionedDNS: Enabled', '', '4.23', []],
  ['', 'osImageStream: rhel-10', '4.22', ['error']],
  ['', 'osImageStream: rhel-9', '5.0', []],
  ['', 'featureSet: CustomNoUpgrade\nosImageStream: rhel-9', '5.0', ['error']],
  ['', 'pki: {signerCertificates: {key: {algorithm: RSA, rsa: {keySize: 2048}}}}', '5.0', ['error']],
])('AWS with %j and %j in %s gets %j for its gates', async (own, top, release, expected) => {
  const { files, options } = configOn('aws', { own, top, release });
  expect(await severities('install-config/feature-gate-off', files, options)).toEqual(expected);
});

test.each([
  ['install-config-east.yaml', 'agent-config-east.yaml', 'other', true],
  ['east.yaml', 'hosts.yaml', 'demo', true],
  ['install-config-east.yaml', 'agent-config-west.yaml', 'other', false],
])('%s and %s, for the cluster %s, are a pair: %s', async (config, agent, name, isPair) => {
  const { files } = configOn('baremetal', { own: 'hosts: []', agent: `metadata: {name: ${name}}` });
  const { findings } = await checkFiles({
    [config]: files['install-config.yaml'],
    [agent]: files['agent-config.yaml'],
  });
  expect(findings.some(({ rule }) => rule === 'install-config/baremetal-too-few-hosts')).toBe(!isPair);
});

test.each([
  ['variant: openshift\nversion: 4.20.0\n', 'dead'],
  ['- a\n', 'refused'],
])("%j among the agent's extras has the outcome %s", async (text, outcome) => {
  const { files } = configOn('none', { agent: '' });
  expect(await findingsOf('schema/not-an-object', { ...files, 'openshift/a.yaml': text })).toMatchObject([{ outcome }]);
});

test('the installer itself refuses overrides that are no list', async () => {
  const version = object('config.openshift.io/v1', 'ClusterVersion', 'name: version', 'spec: {overrides: {a: b}}');
  const files = generatedInstall({ files: { 'manifests/cvo-overrides.yaml': version } });
  expect(await findingsOf('schema/type', files)).toMatchObject([{ outcome: 'refused' }]);
});
