import { describe, expect, test } from 'vitest';
import { REGISTRY } from '../../src/apps/check.ts';
import { fixWith } from '../../src/engine/fixes/fix.ts';
import { memoryFileSystem } from '../../src/index.ts';
import { configMap, namespace, object, subscription } from '../../src/rule-api/example-builders/installs.ts';
import { workload } from '../../src/rule-api/example-builders/workloads.ts';
import { findingsOf, placeOf } from '../support/check.ts';
import { generatedInstall, scheduler } from '../support/installs.ts';
import { AGENT_CONFIG, binding, installWith, SINGLE_NODE, verdictsOf } from '../support/verdicts.ts';

const source = (files, fields = '') => ({ ...installWith([], fields), ...files });
const agent = (files) => source({ ...AGENT_CONFIG, ...files });
const generated = (files) => generatedInstall({ files });
const TWO = `${namespace('a')}---\n${namespace('b')}`;
const BUTANE = 'variant: openshift\nversion: 4.20.0\nmetadata: {name: demo}\n';
const WIDGET = object('example.com/v1', 'Widget', 'name: demo');
const ROUTE = object('route.openshift.io/v1', 'Route', 'name: demo, namespace: default');
const ADMIN_OPERATOR = [workload('Deployment', 'operator', {}), binding('cluster-admin')];
const inNamespace = (name) => configMap(`name: demo, namespace: ${name}`);

async function expectVerdict(_, files, verdict, options = {}) {
  expect(await verdictsOf('bootstrap', files, options)).toEqual([verdict ?? []].flat());
}

describe('which files travel', () => {
  test.each([
    ['a subfolder', source({ 'manifests/a/b/c.yaml': namespace() }), 'error ignored-file silent'],
    ['an extension in capitals', source({ 'manifests/a.YAML': namespace() }), 'error ignored-file silent'],
    ['no extension', source({ 'openshift/namespace': namespace() }), 'error ignored-file silent'],
    ['a hidden file in openshift/', source({ 'openshift/.a.yaml': namespace() }), 'error ignored-file silent'],
    ['a Butane config', source({ 'openshift/a.bu': BUTANE }), 'warning ignored-file silent'],
    ['a Butane config beside its output', source({ 'openshift/a.bu': BUTANE, 'openshift/a.yaml': namespace() })],
    ['notes and backups', source({ 'manifests/README.md': namespace(), 'manifests/a.yaml.bak': namespace() })],
    ['a spare copy', source({ 'manifests/old/a.yaml': namespace(), 'manifests/a.yaml': namespace() })],
    ['manifests/ under the agent', agent({ 'manifests/a.yaml': namespace() }), 'error ignored-file silent'],
    ['JSON under the agent', agent({ 'openshift/a.json': namespace() }), 'error ignored-file silent'],
    ['two documents', source({ 'manifests/a.yaml': TWO }), 'error second-document silent'],
    ['two documents under the agent', agent({ 'openshift/a.yaml': TWO })],
    ['two documents outside an install', { 'a.yaml': TWO }],
    [
      'a lost namespace, and nothing that follows from it',
      source({ 'manifests/a.yaml': TWO, 'manifests/b.yaml': inNamespace('b') }),
      'error second-document silent',
    ],
    ['an empty file', source({ 'manifests/a.yaml': '' }), 'error empty-file dead'],
    [
      'an empty first document',
      source({ 'manifests/a.yaml': `---\n# a\n---\n${namespace()}` }),
      'error empty-file dead',
    ],
    [
      'two empty files',
      source({ 'manifests/a.yaml': '', 'manifests/b.yaml': '# b\n' }),
      ['error empty-file refused', 'error empty-file refused'],
    ],
    ['an empty file under the agent', agent({ 'openshift/a.yaml': '---\n' })],
    [
      'a declared template',
      source({
        'manifests/a.yaml': '{% if a %}\nkind: [\n{% endif %}\n',
        'preflint.yaml': 'placeholders: ["{{ }}"]\n',
      }),
    ],
    [
      'a List under the agent',
      agent({ 'openshift/a.yaml': 'apiVersion: v1\nkind: List\nitems: []\n' }),
      'error list dead',
    ],
    ['any items key', source({ 'manifests/a.yaml': `${namespace()}items: []\n` }), 'error list dead'],
    ['flow style from 4.20', source({ 'manifests/a.yaml': '{apiVersion: v1, kind: Namespace, metadata: {name: a}}' })],
    [
      'the same file in both folders',
      source({ 'manifests/a.yaml': namespace(), 'openshift/a.yaml': namespace() }),
      'error duplicate-object refused',
    ],
  ])('%s', expectVerdict);

  test('a lost document is split out by --fix', async () => {
    const files = memoryFileSystem(source({ 'manifests/a.yaml': TWO }), '/project');
    const { applied, result } = await fixWith(REGISTRY, { cwd: '/project', files });
    expect([applied, result.summary.files, result.summary.errors]).toEqual([1, 3, 0]);
  });

  test.each([
    [BUTANE, 'refused', 'Butane'],
    ['resources: [a.yaml]\n', 'refused', 'kustomization'],
    ['kind: Namespace\nmetadata: {name: a}\n', 'dead', 'no apiVersion'],
    [`${namespace()}---\nreplicas: 1\n`, 'dead', 'no apiVersion or kind'],
  ])('%j is no object', async (text, outcome, words) => {
    expect(await findingsOf('schema/not-an-object', source({ 'manifests/a.yaml': text }))).toMatchObject([
      { outcome, message: expect.stringContaining(words) },
    ]);
  });

  test('only a source directory gets the note about its extras', async () => {
    const notes = async (files) => (await findingsOf('bootstrap/extras-need-a-step', files)).length;
    const extra = { 'openshift/a.yaml': namespace() };
    expect([await notes(source(extra)), await notes(agent(extra)), await notes(generated(extra))]).toEqual([1, 0, 0]);
  });
});

describe('generated files', () => {
  const network = (spec) => object('config.openshift.io/v1', 'Network', 'name: cluster', `spec: ${spec}`);
  test.each([
    ['an extra that replaces one', source({ 'manifests/cluster-scheduler-02-config.yml': scheduler(true) })],
    [
      'an extra that repeats one',
      source({ 'manifests/cluster-scheduler-02-config.yaml': scheduler(true) }),
      'error duplicate-object refused',
    ],
    ['the same under the agent', agent({ 'openshift/a.yaml': scheduler(true) }), 'warning duplicate-object dead'],
    [
      'no DNS config',
      generated({ 'manifests/cluster-dns-02-config.yml': undefined }),
      'error generated-file-missing dead',
    ],
    [
      'no overrides',
      generated({ 'manifests/cvo-overrides.yaml': undefined }),
      'error generated-file-missing refused',
      { release: '4.20' },
    ],
    [
      'no feature gate on 4.16',
      generated({ 'openshift/99_feature-gate.yaml': undefined }),
      undefined,
      { release: '4.16' },
    ],
    [
      'no feature gate on 4.17',
      generated({ 'openshift/99_feature-gate.yaml': undefined }),
      'error generated-file-missing dead',
      { release: '4.17' },
    ],
    ['no Scheduler', generated({ 'manifests/cluster-scheduler-02-config.yml': undefined })],
    [
      'another service network than the certificates have',
      generatedInstall({
        fields: 'networking: {serviceNetwork: [172.30.0.0/16]}',
        files: { 'manifests/cluster-network-02-config.yml': network('{serviceNetwork: [172.31.0.0/16]}') },
      }),
      'warning contradicting-edit stall',
    ],
  ])('%s', expectVerdict);
});

describe('namespaces and kinds', () => {
  const BARE = 'capabilities: {baselineCapabilitySet: v4.11}';
  const OPERATOR = subscription('openshift-operators');
  const MANUAL = subscription('openshift-operators', 'source: redhat-operators, installPlanApproval: Manual');
  const NEVER = 'namespace-never-created stall';
  test.each([
    ['a namespace of the release', installWith([inNamespace('openshift-config')])],
    ['one that an operator makes', installWith([inNamespace('openshift-ingress')])],
    ['the same on a single node', installWith([inNamespace('openshift-ingress')], SINGLE_NODE), `warning ${NEVER}`],
    ['one whose capability is off', installWith([inNamespace('openshift-console')], BARE), `error ${NEVER}`],
    ['one of a preview', installWith([inNamespace('openshift-cluster-api')]), `warning ${NEVER}`],
    ['the same in a preview', installWith([inNamespace('openshift-cluster-api')], 'featureSet: TechPreviewNoUpgrade')],
    ['one that comes later in the order', installWith([inNamespace('shop'), namespace('shop')])],
    [
      'one that a subscribed operator makes',
      installWith([inNamespace('openshift-gitops'), OPERATOR]),
      `warning ${NEVER}`,
    ],
    ['one that a workload may make', installWith([inNamespace('shop'), ...ADMIN_OPERATOR]), `warning ${NEVER}`],
    ['one that an unreadable file may make', installWith([inNamespace('shop'), 'a: ['])],
    [
      'one that is provided',
      { ...installWith([inNamespace('shop')]), 'preflint.yaml': 'provided: {namespaces: [shop]}\n' },
    ],
    ['one on a cluster-scoped kind', installWith([object('v1', 'Namespace', 'name: a, namespace: b')])],
    ['a Route without one', installWith([ROUTE.replace(', namespace: default', '')]), 'error missing-namespace stall'],
    ['a kind without a CRD', installWith([WIDGET]), 'warning kind-never-served stall'],
    ['the same once generated', generated({ 'manifests/a.yaml': WIDGET }), 'error kind-never-served stall'],
    [
      'a kind that is provided',
      { ...installWith([WIDGET]), 'preflint.yaml': 'provided: {crds: [Widget.example.com]}\n' },
    ],
    [
      'a kind of OVN under another plugin',
      installWith([object('k8s.ovn.org/v1', 'EgressIP', 'name: a')], 'networking: {networkType: Calico}'),
      'warning kind-never-served stall',
    ],
    ['a Route', installWith([ROUTE])],
    ['a Route on a single node', installWith([ROUTE], SINGLE_NODE), 'error kind-never-served stall'],
    [
      'a Route of OpenShift 3',
      installWith([ROUTE.replace('route.openshift.io/', '')]),
      'error kind-never-served stall',
    ],
    ['a kind from a Subscription', installWith([WIDGET, OPERATOR]), 'warning kind-awaits-operator stall'],
    ['the same on a single node', installWith([WIDGET, OPERATOR], SINGLE_NODE), 'error kind-awaits-operator stall'],
    ['the same with manual approval', installWith([WIDGET, MANUAL]), 'error kind-awaits-operator stall'],
    [
      'a kind that a workload may register',
      installWith([WIDGET, ...ADMIN_OPERATOR]),
      'warning kind-awaits-operator stall',
    ],
    [
      'a kind that Cilium registers',
      installWith([object('cilium.io/v2', 'CiliumClusterwideNetworkPolicy', 'name: a'), ...ADMIN_OPERATOR]),
    ],
  ])('%s', expectVerdict);

  test('a wrong version of a kind of the release is one error', async () => {
    const files = installWith([OPERATOR.replace('v1alpha1', 'v1')]);
    const findings = [...(await findingsOf('bootstrap/', files)), ...(await findingsOf('schema/', files))];
    expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { field: 'apiVersion', outcome: 'stall' },
    ]);
  });
});

describe('the monitoring config', () => {
  const config = (text, key = 'config.yaml') =>
    configMap('name: cluster-monitoring-config, namespace: openshift-monitoring', `data:\n  ${key}: |\n    ${text}`);
  const REFUSED = 'error monitoring-config late';
  test.each([
    ['grafana: {}', '4.17', 'warning monitoring-config silent'],
    ['grafana: {}', '4.18', REFUSED],
    ['prometheusK8S: {}', '4.18'],
    ['prometheusK8S: {}', '4.19', REFUSED],
    ['prometheusK8s: {retention: 10}', '4.18'],
    ['prometheusK8s: {retention: 10}', '4.19', REFUSED],
    ['enableUserWorkload: "true"', '4.16', REFUSED],
    ['metricsServer: {verbosity: 2}', '4.19', REFUSED],
    ['metricsServer: {verbosity: 2}', '4.20'],
    ['prometheusK8s: {volumeClaimTemplate: {spec: {storageClass: fast}}}', '4.20', REFUSED],
    ['prometheusK8s: {nodeSelector: {a: ""}, tolerations: [{operator: Exists}], retention: null}', '4.20'],
    ['prometheusK8s: [', '4.20', REFUSED],
    ['prometheusK8s: {retention: 1.5d}', '4.10'],
    ['prometheusK8s: {retention: 1.5d}', '4.11', REFUSED],
    ['prometheusK8s: {logLevel: warning}', '4.20', REFUSED],
    ['prometheusK8s: {logLevel: "", retentionSize: "0"}', '4.20'],
    ['prometheusK8s: {externalLabels: {cluster: a}}', '4.19'],
    ['prometheusK8s: {externalLabels: {cluster: a}}', '4.20', REFUSED],
    ['{prometheusK8s: {}, prometheusK8s: {}}', '4.17'],
    ['{prometheusK8s: {}, prometheusK8s: {}}', '4.18', REFUSED],
  ])('%s on %s', (text, release, verdict) => expectVerdict(text, config(text), verdict, { release }));

  test.each([
    ['prometheus: {scrapeInterval: 1m30s, evaluationInterval: 5m}', []],
    ['prometheus: {scrapeInterval: 10m}', ['prometheus.scrapeInterval']],
    [
      'thanosRuler: {evaluationInterval: 1s, retention: 2 days}',
      ['thanosRuler.evaluationInterval', 'thanosRuler.retention'],
    ],
  ])('%s for user workloads', async (text, fields) => {
    const forUsers = config(text)
      .replace('cluster-', 'user-workload-')
      .replace('openshift-', 'openshift-user-workload-');
    const findings = await findingsOf('bootstrap/', `${config('enableUserWorkload: true')}---\n${forUsers}`);
    expect(findings.map(({ field }) => field)).toEqual(fields);
  });

  test('needs the key config.yaml', () => expectVerdict('', config('{}', 'config.yml'), REFUSED));

  test('is nothing on plain Kubernetes', () =>
    expectVerdict('', config('grafana: {}'), undefined, { kubernetes: '1.33' }));

  test('is reported on its line of the ConfigMap', async () => {
    const findings = await findingsOf('bootstrap/', config('prometheusK8s:\n      retension: 1d'), { release: '4.20' });
    expect(findings.map((finding) => [placeOf(finding), finding.help])).toEqual([
      ['manifest.yaml:7:7', 'Write retention.'],
    ]);
  });
});
