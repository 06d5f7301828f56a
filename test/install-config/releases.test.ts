import { expect, test } from 'vitest';
import {
  agentHost,
  bareMetalHost,
  failureDomain,
  SSH_KEY,
  TECH_PREVIEW,
  threeHosts,
} from '../../src/rule-api/example-builders/install-config.ts';
import { errorsOn, findingsOn } from './support.ts';

const networking = (fields) => `networking: {${fields}}`;
const pool = (platform, fields) => `controlPlane: {platform: {${platform}: {${fields}}}}`;
const vcenter = (server, datacenter = 'dc') =>
  `{server: ${server}, user: admin, password: example, datacenters: [${datacenter}]}`;
const TWO_VCENTERS = `vcenters: [${vcenter('vc.example.com')}, ${vcenter('vc2.example.com')}]`;
const MIXED = 'controlPlane: {architecture: amd64}\ncompute: [{name: worker, architecture: arm64, replicas: 0}]';
const ARBITER = 'controlPlane: {replicas: 2}\narbiter: {replicas: 1}';
const fenced = (scheme) =>
  `controlPlane: {replicas: 2, fencing: {credentials: [${['a', 'b'].map((name) => `{hostName: ${name}, address: '${scheme}://${name}', username: admin, password: example}`)}]}}`;
const MACHINES_IPV4_FIRST = "machineNetwork: [{cidr: 10.0.0.0/16}, {cidr: 'fd00::/64'}]";
const OTHERS_IPV6_FIRST =
  "serviceNetwork: ['fd02::/112', 172.30.0.0/16], clusterNetwork: [{cidr: 'fd01::/48', hostPrefix: 64}, {cidr: 10.128.0.0/14, hostPrefix: 23}]";
const DUAL_STACK = networking(`${MACHINES_IPV4_FIRST}, ${OTHERS_IPV6_FIRST}`);
const domains = (...entries) => `failureDomains: [${entries}]`;
const topology = (fields) => domains(failureDomain('', `datastore: ds, ${fields}`));

const errorsAround = (minor, platform, variation) =>
  Promise.all([minor - 1, minor].map((one) => errorsOn(platform, { ...variation, release: `4.${one}` })));

test.each([
  [15, 'network-type-removed', 'aws', { top: networking('networkType: OpenShiftSDN') }],
  [17, 'openstack-bad-network', 'openstack', { own: 'controlPlanePort: {}' }],
  [17, 'agent-unsupported-platform', 'external', { top: 'controlPlane: {architecture: s390x}', agent: '' }],
  [18, 'aws-bad-tags', 'aws', { own: "userTags: {'cost#center': a}" }],
  [18, 'feature-gate-off', 'vsphere', { own: 'nodeNetworking: {}' }],
  [19, 'two-nodes-without-quorum', 'none', { top: 'controlPlane: {replicas: 2}' }],
  [19, 'network-overlaps-ovn', 'aws', { top: networking('serviceNetwork: [100.88.0.0/16]') }],
  [
    19,
    'bad-host-prefix',
    'aws',
    {
      top: networking('clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}, {cidr: 10.132.0.0/14, hostPrefix: 24}]'),
    },
  ],
  [20, 'bad-ssh-key', 'aws', { top: `sshKey: "# admin\\n${SSH_KEY}"` }],
  [20, 'azure-bad-network', 'azure', { own: 'outboundType: NatGateway', top: TECH_PREVIEW }],
  [20, 'vip-family-mismatch', 'vsphere', { top: DUAL_STACK }],
  [
    20,
    'vsphere-bad-failure-domain',
    'vsphere',
    { own: domains(failureDomain(), failureDomain().replace('name: a', 'name: b')) },
  ],
  [
    20,
    'baremetal-bad-network-config',
    'baremetal',
    { own: threeHosts(bareMetalHost(1, 'networkConfig: {interfaces: [{mtu: "9000"}]}')) },
  ],
  [
    21,
    'vsphere-bad-failure-domain',
    'vsphere',
    { own: `clusterOSImage: image\n${topology('template: /dc/vm/rhcos')}` },
  ],
  [21, 'bad-mirror', 'aws', { top: 'imageDigestSources: [{source: quay.io/a/b, sourcePolicy: NeverContactSource}]' }],
  [21, 'aws-bad-pool', 'aws', { top: pool('aws', 'rootVolume: {type: gp3, size: 120, throughput: 100}') }],
  [21, 'external-dns-needs-load-balancer', 'vsphere', { own: 'dnsRecordsType: External', top: TECH_PREVIEW }],
  [22, 'schema/unknown-field', 'aws', { top: 'comment: text' }],
  [22, 'azure-reserved-name', 'azure', { top: 'metadata: {name: xbox}' }],
  [22, 'bad-fencing', 'none', { top: `${TECH_PREVIEW}\n${fenced('ipmi')}` }],
  [22, 'vsphere-unknown-vcenter', 'vsphere', { own: `vcenters: [${vcenter('vc.example.com', 'other')}]` }],
  [
    22,
    'azure-stack-mismatch',
    'azure',
    { own: 'cloudName: AzureStackCloud\narmEndpoint: arm\nuserProvisionedDNS: Enabled', top: TECH_PREVIEW },
  ],
  [22, 'feature-gate-off', 'aws', { own: 'region: eusc-de-east-1' }],
  [22, 'feature-gate-off', 'aws', { top: 'osImageStream: rhel-10' }],
])('4.%i starts to refuse: %s on %s (%#)', async (minor, rule, platform, variation) => {
  const [before, after] = await errorsAround(minor, platform, variation);
  expect([before, [...new Set(after)]]).toEqual([[], [rule]]);
});

test.each([
  [
    17,
    'missing-capability',
    'none',
    { top: 'capabilities: {baselineCapabilitySet: None, additionalEnabledCapabilities: [Ingress, baremetal]}' },
  ],
  [17, 'unknown-capability', 'aws', { top: 'capabilities: {baselineCapabilitySet: v4.17}' }],
  [17, 'vsphere-bad-vcenter', 'vsphere', { own: TWO_VCENTERS, top: TECH_PREVIEW }],
  [17, 'feature-gate-off', 'gcp', { own: 'userLabels: [{key: a, value: b}]' }],
  [17, 'gcp-bad-pool', 'gcp', { top: pool('gcp', 'serviceAccount: nodes') }],
  [17, 'mixed-architectures', 'aws', { top: MIXED }],
  [18, 'feature-gate-off', 'vsphere', { own: TWO_VCENTERS }],
  [
    18,
    'unknown-capability',
    'aws',
    {
      top: 'capabilities: {baselineCapabilitySet: v4.16, additionalEnabledCapabilities: [OperatorLifecycleManagerV1]}',
    },
  ],
  [18, 'nutanix-bad-subnets', 'nutanix', { own: 'subnetUUIDs: [a, b]' }],
  [18, 'agent-bad-replicas', 'none', { top: 'controlPlane: {replicas: 5}', agent: '' }],
  [19, 'ip-families-mismatch', 'none', { top: DUAL_STACK }],
  [19, 'ibmcloud-unknown-region', 'ibmcloud', { own: 'region: in-che' }],
  [19, 'gcp-bad-pool', 'gcp', { top: pool('gcp', 'confidentialCompute: Enabled') }],
  [19, 'bad-mtu', 'aws', { top: networking('networkType: ovnkubernetes, clusterNetworkMTU: 1400') }],
  [19, 'agent-unsupported-platform', 'nutanix', { own: 'apiVIPs: [10.0.0.5]\ningressVIPs: [10.0.0.6]', agent: '' }],
  [19, 'agent/bad-host', 'none', { agent: `hosts: [${agentHost('role: arbiter')}]` }, 'agent/hosts-exceed-replicas'],
  [20, 'feature-gate-off', 'baremetal', { top: `${ARBITER}` }],
  [20, 'feature-gate-off', 'vsphere', { top: pool('vsphere', 'dataDisks: [{name: a, sizeGiB: 1}]') }],
  [20, 'feature-gate-off', 'vsphere', { own: 'nodeNetworking: {}' }],
  [20, 'azure-bad-network', 'azure', { own: 'outboundType: NATGatewaySingleZone' }],
  [20, 'agent-feature-set', 'none', { top: TECH_PREVIEW, agent: '' }],
  [21, 'mixed-architectures', 'baremetal', { top: MIXED }],
  [21, 'credentials-mode-not-supported', 'openstack', { top: 'credentialsMode: Passthrough' }],
  [21, 'feature-gate-off', 'gcp', { own: 'userProvisionedDNS: Enabled' }],
  [
    21,
    'feature-gate-off',
    'aws',
    {
      top: 'featureSet: CustomNoUpgrade\nfeatureGates: [MultiDiskSetup=true]\ncompute: [{name: worker, diskSetup: [{type: swap, swap: {}}]}]',
    },
  ],
  [21, 'azure-bad-network', 'azure', { own: 'outboundType: NATGatewayMultiZone' }],
  [21, 'not-one-platform', 'powervc', {}],
  [22, 'bad-arbiter', 'none', { top: ARBITER }],
  [22, 'feature-gate-off', 'none', { top: fenced('redfish+https') }],
  [22, 'feature-gate-off', 'vsphere', { own: topology('hostGroup: a') }],
  [22, 'feature-gate-off', 'azure', { own: 'userProvisionedDNS: Enabled' }],
  [22, 'azure-bad-tags', 'azure', { own: 'cloudName: AzureUSGovernmentCloud\nuserTags: {a: b}' }],
  [22, 'agent-bad-replicas', 'none', { top: `${TECH_PREVIEW}\n${fenced('redfish+https')}`, agent: '' }],
  [22, 'ipv6-not-supported', 'aws', { own: 'ipFamily: DualStackIPv6Primary', top: `${TECH_PREVIEW}\n${DUAL_STACK}` }],
])('4.%i no longer refuses: %s on %s (%#)', async (minor, rule, platform, variation, ...besides) => {
  const [before, after] = await errorsAround(minor, platform, variation);
  expect([
    [...new Set(before)].filter((one) => !besides.includes(one)),
    after.filter((one) => !besides.includes(one)),
  ]).toEqual([[rule], []]);
});

test.each([
  [17, 'aws', { top: pool('aws', 'iamProfile: nodes') }],
  [18, 'aws', { top: networking('ovnKubernetesConfig: {}') }],
  [19, 'aws', { own: 'vpc: {}' }],
  [20, 'gcp', { own: 'dns: {}' }],
  [21, 'baremetal', { own: 'bmcVerifyCA: text' }],
  [22, 'baremetal', { own: 'provisioningNetworkGateway: 172.22.0.1' }],
])('a field that came in 4.%i is unknown before it', async (minor, platform, variation) => {
  expect(await findingsOn(platform, { ...variation, release: `4.${minor - 1}` })).toMatchObject([
    { rule: 'schema/unknown-field', severity: 'warning' },
  ]);
  expect(await findingsOn(platform, { ...variation, release: `4.${minor}` })).toEqual([]);
});

test('the OKD feature set exists only in OKD', async () => {
  expect(await errorsOn('aws', { top: 'featureSet: OKD', release: '4.22' })).toEqual(['bad-feature-set']);
  expect(await errorsOn('aws', { top: 'featureSet: OKD', release: 'okd-4.22' })).toEqual([]);
});

test('an old release is held only to the rules that it is known to have had', async () => {
  const top = `${networking('networkType: OpenShiftSDN')}\ncapabilities: {baselineCapabilitySet: None}\ncontrolPlane: {replicas: 2}`;
  expect(await errorsOn('aws', { top, release: '4.12' })).toEqual([]);
  expect(await errorsOn('aws', { top: networking('machineNetwork: [{cidr: 10.128.0.0/16}]'), release: '4.6' })).toEqual(
    ['networks-overlap'],
  );
});
