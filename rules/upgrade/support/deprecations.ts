// The kinds and fields that are deprecated, beside the versions of Kubernetes' own API.
import { type Cluster, type Field, pluck } from '../../../src/rule-api/index.ts';
import {
  groupBy,
  isIn,
  memoize,
  type Release,
  type ReleaseRange,
  type VersionRange,
} from '../../../src/rule-api/values.ts';
import { fieldOfPod, podTemplates, resourcesOf } from '../../../src/rule-api/views.ts';

/** From the release that deprecates something to the last in which it works. */
type Span = { kubernetes: VersionRange<'kubernetes'> } | { openShift: ReleaseRange };

export interface Deprecation {
  span: Span;
  /** Completes "Use …". */
  instead: string;
  /** Its schema refuses it once it is gone. */
  isRefused?: true;
  find(cluster: Cluster): Use[];
}

export interface Use {
  field: Field;
  /** Starts a sentence. */
  subject: string;
}

export function stageOf({ span }: Deprecation, release: Release): 'current' | 'deprecated' | 'removed' {
  const [hasBegun, lasts] =
    'kubernetes' in span
      ? [isIn(release.kubernetes, { from: span.kubernetes.from }), isIn(release.kubernetes, span.kubernetes)]
      : [
          release.distribution !== 'kubernetes' && isIn(release, { from: span.openShift.from }),
          isIn(release, span.openShift),
        ];
  if (!hasBegun) return 'current';
  return lasts ? 'deprecated' : 'removed';
}

type Find = Deprecation['find'];

const uses = (fields: readonly Field[], value?: string): Use[] =>
  fields
    .filter((field) => (value === undefined ? field.isSet : field.value === value))
    .map((field) => ({ field, subject: value === undefined ? field.label : `The value ${value} of ${field.label}` }));

const kind =
  (groupKind: string): Find =>
  (cluster) =>
    resourcesOf(cluster, groupKind).map((one) => ({ field: one.get('kind'), subject: `The kind ${one.kind}` }));

const field =
  (groupKind: string, keys: string, value?: string): Find =>
  (cluster) =>
    uses(
      resourcesOf(cluster, groupKind).map((one) => one.get(keys)),
      value,
    );

const podSpecs = memoize((cluster: Cluster) => podTemplates(cluster).map(fieldOfPod));

const volumeSources = memoize((cluster: Cluster): Field[] =>
  [
    ...pluck(podSpecs(cluster), 'volumes').flatMap(({ items }) => items),
    ...resourcesOf(cluster, 'PersistentVolume').map((one) => one.get('spec')),
  ].flatMap(({ entries }) => entries),
);

const volume =
  (...types: readonly string[]): Find =>
  (cluster) =>
    uses(volumeSources(cluster).filter(({ name }) => types.includes(name)));

const selectorLabels = memoize((cluster: Cluster) =>
  pluck(podSpecs(cluster), 'nodeSelector').flatMap(({ entries }) => entries),
);

const nodeLabel = (label: string, instead: string, from: VersionRange<'kubernetes'>['from']): Deprecation => ({
  span: { kubernetes: { from } },
  instead,
  find: (cluster) => uses(selectorLabels(cluster).filter(({ name }) => name === label)),
});

const APP_ARMOR = 'container.apparmor.security.beta.kubernetes.io/';
const CSI = "the storage's CSI driver";
const SDN: Span = { openShift: { from: '4.14', to: '4.16' } };

const DEPRECATIONS: readonly Deprecation[] = [
  { span: { kubernetes: { from: '1.33' } }, instead: 'an EndpointSlice', find: kind('Endpoints') },
  {
    span: { kubernetes: { from: '1.16' } },
    instead: 'an init container that clones into an emptyDir',
    find: volume('gitRepo'),
  },
  { span: { kubernetes: { from: '1.16', to: '1.21' } }, instead: CSI, find: volume('scaleIO') },
  { span: { kubernetes: { from: '1.22', to: '1.24' } }, instead: CSI, find: volume('flocker', 'quobyte', 'storageos') },
  { span: { kubernetes: { from: '1.23' } }, instead: CSI, find: volume('flexVolume') },
  { span: { kubernetes: { from: '1.25', to: '1.25' } }, instead: CSI, find: volume('glusterfs') },
  { span: { kubernetes: { from: '1.28', to: '1.30' } }, instead: CSI, find: volume('cephfs', 'rbd') },
  nodeLabel('beta.kubernetes.io/os', 'kubernetes.io/os', '1.16'),
  nodeLabel('beta.kubernetes.io/arch', 'kubernetes.io/arch', '1.16'),
  nodeLabel('beta.kubernetes.io/instance-type', 'node.kubernetes.io/instance-type', '1.17'),
  nodeLabel('failure-domain.beta.kubernetes.io/region', 'topology.kubernetes.io/region', '1.17'),
  nodeLabel('failure-domain.beta.kubernetes.io/zone', 'topology.kubernetes.io/zone', '1.17'),
  {
    span: { kubernetes: { from: '1.16' } },
    instead: 'serviceAccountName',
    // The server writes both, so an exported object has both.
    find: (cluster) =>
      uses(
        pluck(
          podSpecs(cluster).filter((spec) => !spec.get('serviceAccountName').isSet),
          'serviceAccount',
        ),
      ),
  },
  {
    span: { kubernetes: { from: '1.30' } },
    instead: 'securityContext.appArmorProfile',
    find: (cluster) =>
      uses(
        podTemplates(cluster)
          .flatMap(({ owner, path }) => owner.entry(...path.slice(0, -1), 'metadata', 'annotations').entries)
          .filter(({ name }) => name.startsWith(APP_ARMOR)),
      ),
  },
  {
    span: { kubernetes: { from: '1.24' } },
    instead: "your load balancer's own annotation",
    find: field('Service', 'spec.loadBalancerIP'),
  },
  {
    span: { kubernetes: { from: '1.18' } },
    instead: 'spec.ingressClassName',
    find: (cluster) =>
      uses(
        resourcesOf(cluster, 'Ingress.networking.k8s.io').map((one) =>
          one.entry('metadata', 'annotations', 'kubernetes.io/ingress.class'),
        ),
      ),
  },
  { span: { openShift: { from: '4.14' } }, instead: 'a Deployment', find: kind('DeploymentConfig.apps.openshift.io') },
  {
    span: { openShift: { from: '4.13' } },
    instead: 'an ImageDigestMirrorSet',
    find: kind('ImageContentSourcePolicy.operator.openshift.io'),
  },
  { span: SDN, instead: "OVN-Kubernetes' EgressFirewall", find: kind('EgressNetworkPolicy.network.openshift.io') },
  { span: SDN, instead: "OVN-Kubernetes' EgressIP", find: field('NetNamespace.network.openshift.io', 'egressIPs') },
  {
    span: SDN,
    instead: 'OVNKubernetes',
    find: field('Network.config.openshift.io', 'spec.networkType', 'OpenShiftSDN'),
  },
  {
    span: SDN,
    instead: 'OVNKubernetes',
    find: field('Network.operator.openshift.io', 'spec.defaultNetwork.type', 'OpenShiftSDN'),
  },
  {
    span: { openShift: { from: '4.16', to: '4.18' } },
    instead: 'v2',
    isRefused: true,
    find: field('Node.config.openshift.io', 'spec.cgroupMode', 'v1'),
  },
  {
    span: { openShift: { from: '4.10' } },
    instead: 'spec.profile',
    find: field('Scheduler.config.openshift.io', 'spec.policy.name'),
  },
  {
    span: { openShift: { from: '4.6' } },
    instead: 'accessTokenInactivityTimeout',
    find: field('OAuth.config.openshift.io', 'spec.tokenConfig.accessTokenInactivityTimeoutSeconds'),
  },
  {
    span: { openShift: { from: '4.3' } },
    instead: 'OpenShift Pipelines, or a Jenkinsfile on Jenkins itself',
    find: field('BuildConfig.build.openshift.io', 'spec.strategy.jenkinsPipelineStrategy'),
  },
];

export const deprecationsByStage = memoize((release: Release) => groupBy(DEPRECATIONS, (one) => stageOf(one, release)));
