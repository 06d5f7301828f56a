import { generated, object } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  type Effect,
  type Example,
  fieldAt,
  onCluster,
  quote,
} from '../../src/rule-api/index.ts';
import { formatPath, type Json, type Path, type Subject, stringAt, valueAt } from '../../src/rule-api/values.ts';
import { installResources } from '../../src/rule-api/views.ts';

/** A setting of the install-config, or of the object `cluster` of a kind. */
type Setting = readonly [holder: string, ...path: Path];

interface Pair {
  edited: Setting;
  /** The first of these that is there. */
  against: readonly Setting[];
  effect: Effect;
}

const CONFIG = 'the install-config';
const NETWORK = 'Network.config.openshift.io';
const PROXY = 'Proxy.config.openshift.io';

const overwrittenByOperator = (field: string, source = field): Pair => ({
  edited: ['Network.operator.openshift.io', 'spec', ...field.split('.')],
  against: [
    [NETWORK, 'spec', source],
    [CONFIG, 'networking', source],
  ],
  effect: { outcome: 'silent', consequence: 'the network operator overwrites this value with the other.' },
});

const PAIRS: readonly Pair[] = [
  overwrittenByOperator('clusterNetwork'),
  overwrittenByOperator('serviceNetwork'),
  overwrittenByOperator('defaultNetwork.type', 'networkType'),
  {
    edited: [NETWORK, 'spec', 'serviceNetwork'],
    against: [[CONFIG, 'networking', 'serviceNetwork']],
    effect: {
      outcome: 'stall',
      consequence: "the API server's certificate is made for the other range, so pods cannot verify it.",
      logLine: 'x509: certificate is valid for',
    },
  },
  {
    edited: ['FeatureGate.config.openshift.io', 'spec', 'featureSet'],
    against: [[CONFIG, 'featureSet']],
    effect: { outcome: 'late', consequence: 'the other manifests were generated for another feature set.' },
  },
  ...['httpProxy', 'httpsProxy'].map(
    (field): Pair => ({
      edited: [PROXY, 'spec', field],
      against: [[PROXY, 'status', field]],
      effect: { outcome: 'late', consequence: 'the masters boot with the old proxy, so their pool degrades.' },
    }),
  ),
];

/** A value, or the ranges of a list, in a form that can be compared. */
function textOf(value: Json | undefined): string {
  if (Array.isArray(value)) return value.map(textOf).sort().join(', ');
  return stringAt(value) ?? stringAt(value, 'cidr') ?? '';
}

function read(cluster: Cluster, [holder, ...path]: Setting): { at: Subject; path: Path; text: string }[] {
  const at =
    holder === CONFIG
      ? cluster.installConfig
      : installResources(cluster).find((each) => each.name === 'cluster' && each.groupKind === holder);
  const text = textOf(valueAt(at?.value, ...path));
  return at && text ? [{ at, path, text }] : [];
}

const networks = (cidr: string): Example =>
  generated({
    'manifests/cluster-network-02-config.yml': object(
      'config.openshift.io/v1',
      'Network',
      'name: cluster',
      'spec: {clusterNetwork: [{cidr: 10.128.0.0/14}]}',
    ),
    'manifests/cluster-network-03-config.yml': object(
      'operator.openshift.io/v1',
      'Network',
      'name: cluster',
      `spec: {clusterNetwork: [{cidr: ${cidr}}]}`,
    ),
  });

export const contradictingEdit = defineRule({
  id: 'bootstrap/contradicting-edit',
  severity: 'warning',
  summary: 'A setting was changed in one of the places that hold it.',
  why: 'The installer copies the install-config into several manifests and certificates, and never compares them again.',
  source:
    'openshift/installer pkg/asset/manifests, pkg/asset/tls/apiserver.go; openshift/cluster-network-operator pkg/network/cluster_config.go',
  help: 'Make the change in install-config.yaml, and generate the manifests again.',
  examples: () => ({ failing: networks('10.132.0.0/14'), passing: networks('10.128.0.0/14') }),
  check: onCluster('install', (cluster, report) => {
    for (const { edited, against, effect } of PAIRS) {
      const [one] = read(cluster, edited);
      const [other] = one ? against.flatMap((setting) => read(cluster, setting)) : [];
      if (!one || !other || one.text.toLowerCase() === other.text.toLowerCase()) continue;
      const holder = other.at === cluster.installConfig ? CONFIG : `the ${other.at.identity?.kind} config`;
      const message = `${formatPath(one.path)} is ${quote(one.text)}, but ${formatPath(other.path)} of ${holder} is ${quote(other.text)}.`;
      fieldAt(report, one.at, ...one.path).report(message, {
        effect,
        related: [{ at: other.at, path: other.path, message: 'The other value.' }],
      });
    }
  }),
});
