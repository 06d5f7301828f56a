import { describe, expect, test } from 'vitest';
import { failureDomain, TECH_PREVIEW } from '../../src/rule-api/example-builders/install-config.ts';
import { errorsOn, findingsOn } from './support.ts';

const severitiesOn = async (platform, variation) =>
  (await findingsOn(platform, variation)).map(({ severity }) => severity);
const worker = (platform, fields) => `compute: [{name: worker, platform: {${platform}: {${fields}}}}]`;

describe('AWS', () => {
  test.each([
    ['4.20', 'type: gp3', '', ['error']],
    ['4.21', 'type: gp3', '', ['warning']],
    ['4.22', 'type: gp3', '', []],
    ['4.22', 'size: -1', '', ['error']],
    ['4.22', '', 'type: gp3', ['warning']],
    ['4.20', 'type: io1, size: 120', 'type: io1, size: 120, iops: 2000', ['error']],
    ['4.22', 'type: io1', 'type: io1, size: 120, iops: 2000', []],
    ['4.22', 'type: io1', '', ['warning']],
    ['4.21', 'type: gp3, size: 120, throughput: 751', '', []],
    ['4.22', 'throughput: 750', '', []],
    ['4.22', 'throughput: 751', '', ['warning']],
    ['4.22', 'throughput: 1000, iops: 4000', '', []],
    ['4.22', 'throughput: 1000', 'iops: 4000', []],
    ['4.22', 'throughput: 125', 'type: gp2, size: 120', ['error']],
  ])('in %s, the root volume {%s} over the default {%s} gives %j', async (release, volume, fallback, severities) => {
    const own = `defaultMachinePlatform: {rootVolume: {${fallback}}}`;
    const top = worker('aws', `rootVolume: {${volume}}`);
    expect(await severitiesOn('aws', { own, top, release })).toEqual(severities);
  });

  test.each([
    ['cpuOptions: {confidentialCompute: Disabled}', false],
    ['cpuOptions: {}', true],
    ['hostPlacement: {affinity: AnyAvailable, dedicatedHost: []}', false],
    ['hostPlacement: {affinity: DedicatedHost, dedicatedHost: [{id: h-0123456789abcdef0}]}', false],
    ['hostPlacement: {}', true],
    ['hostPlacement: {affinity: Any}', true],
    ['hostPlacement: {affinity: AnyAvailable, dedicatedHost: [{id: h-0123456789abcdef0}]}', true],
    ['hostPlacement: {affinity: DedicatedHost}', true],
    ['hostPlacement: {affinity: DedicatedHost, dedicatedHost: [{}]}', true],
  ])('%s is refused: %s', async (fields, isRefused) => {
    const top = `${TECH_PREVIEW}\n${worker('aws', fields)}`;
    expect(await errorsOn('aws', { top, release: '4.22' })).toEqual(isRefused ? ['aws-bad-pool'] : []);
  });

  test('a tag takes any kind of space, and no look-alike of a reserved prefix', async () => {
    expect(await errorsOn('aws', { own: 'userTags: {team: "a\\u00a0b"}' })).toEqual([]);
    expect(await errorsOn('aws', { own: 'userTags: {openshift-io/team: a}' })).toEqual(['aws-bad-tags']);
  });
});

describe('Azure', () => {
  const settings = 'settings: {securityType: ConfidentialVM, confidentialVM: {uefiSettings: {}}}';
  const profile = 'osDisk: {securityProfile: {securityEncryptionType: VMGuestStateOnly}}';

  test.each([settings, profile])('from 4.21 a pool with only %s inherits the rest', async (fields) => {
    const variation = { own: `defaultMachinePlatform: {${settings}, ${profile}}`, top: worker('azure', fields) };
    expect(await errorsOn('azure', variation)).toEqual(['azure-bad-security-settings']);
    expect(await errorsOn('azure', { ...variation, release: '4.21' })).toEqual([]);
    expect(await errorsOn('azure', { ...variation, own: '', release: '4.21' })).toEqual([
      'azure-bad-security-settings',
    ]);
  });

  test('a NAT gateway refuses an existing network under its old name too', async () => {
    const own =
      'outboundType: NatGateway\nvirtualNetwork: a\nnetworkResourceGroupName: b\ncontrolPlaneSubnet: c\ncomputeSubnet: d';
    expect(await errorsOn('azure', { own, top: TECH_PREVIEW, release: '4.19' })).toEqual(['azure-bad-network']);
  });
});

describe('vSphere', () => {
  test('the agent examines no failure domain when the first has a generated name', async () => {
    const domain = (name) => `failureDomains: [${failureDomain('', 'folder: /dc/vm/a', name)}]`;
    const refused = ['vsphere-bad-failure-domain'];
    expect(await errorsOn('vsphere', { own: domain('generated-failure-domain'), agent: '' })).toEqual([]);
    expect(await errorsOn('vsphere', { own: domain('generated-failure-domain') })).toEqual(refused);
    expect(await errorsOn('vsphere', { own: domain('a'), agent: '' })).toEqual(refused);
  });

  test("a host's name server may be blank", async () => {
    const host = (role) => `{role: ${role}, networkDevice: {ipAddrs: [10.0.1.1/16], nameservers: [10.0.0.2, '']}}`;
    const top = 'controlPlane: {replicas: 1}\ncompute: [{name: worker, replicas: 0}]';
    expect(await errorsOn('vsphere', { own: `hosts: [${['bootstrap', 'control-plane'].map(host)}]`, top })).toEqual([]);
  });
});

test.each([
  ['prismAPICallTimeout: 0', 'nutanix-bad-prism'],
  ['failureDomains: [{prismElement: {uuid: a}, subnetUUIDs: [a]}]', 'nutanix-bad-failure-domain'],
  ['failureDomains: [{name: a, subnetUUIDs: [a]}]', 'nutanix-bad-failure-domain'],
  ['failureDomains: [{name: a, prismElement: {uuid: a}}]', 'nutanix-bad-failure-domain'],
  ['failureDomains: [{name: a, prismElement: {uuid: a}, subnetUUIDs: [a, a]}]', 'nutanix-bad-subnets'],
  ['dnsRecordsType: External', 'external-dns-needs-load-balancer'],
])('on Nutanix, only the agent lets %s pass', async (fields, rule) => {
  const variation = {
    own: `apiVIPs: [10.0.0.5]\ningressVIPs: [10.0.0.6]\n${fields}`,
    top: TECH_PREVIEW,
    release: '4.21',
  };
  expect(await errorsOn('nutanix', variation)).toEqual([rule]);
  expect(await errorsOn('nutanix', { ...variation, agent: '' })).toEqual([]);
});

const key = (crn) => `defaultMachinePlatform: {bootVolume: {encryptionKey: '${crn}'}}`;
const SUBNET = '00000000-0000-4000-8000-000000000000';
const port = (others) =>
  `machinesSubnet: ${SUBNET}\ncontrolPlanePort: {fixedIPs: [{subnet: {id: ${SUBNET}}}, ${others}]}`;

test.each([
  ['ibmcloud', key('crn:1:bluemix:public:kms:eu-de:a/1:2:key:3'), []],
  ['ibmcloud', key('crn:v1:bluemix:public:kms:eu-de:1:2:key:3'), ['ibmcloud-bad-pool']],
  ['ibmcloud', key('crn:v1:bluemix:public:kms:eu-de:a/1:2:key:3:4'), ['ibmcloud-bad-pool']],
  ['ibmcloud', 'defaultMachinePlatform: {dedicatedHosts: []}', ['ibmcloud-bad-pool']],
  ['openstack', port(''), []],
  ['openstack', port('{subnet: {name: b}}'), ['deprecated-field-conflict']],
  ['baremetal', 'provisioningNetworkCIDR: 172.22.0.0/28', []],
  ['baremetal', 'provisioningNetworkCIDR: 172.22.0.0/29', ['baremetal-bad-provisioning-network']],
  ['baremetal', 'provisioningNetworkCIDR: 172.22.0.0/29\nprovisioningNetwork: Unmanaged', []],
  ['baremetal', "provisioningNetworkCIDR: 172.22.0.0/29\nprovisioningDHCPRange: '172.22.0.4,172.22.0.6'", []],
])('on %s, %s gives %j', async (platform, own, errors) => {
  expect(await errorsOn(platform, { own })).toEqual(errors);
});

test('from 4.22 the control plane cannot swap', async () => {
  const top = `${TECH_PREVIEW}\ncontrolPlane: {diskSetup: [{type: swap, swap: {platformDiskID: a}}]}`;
  expect(await severitiesOn('aws', { top })).toEqual([]);
  expect(await severitiesOn('aws', { top, release: '4.22' })).toEqual(['warning']);
});
