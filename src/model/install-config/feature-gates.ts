import { isIn, type Release, type ReleaseRange } from '../../core/releases.ts';
import type { VersionId } from '../../core/versions.ts';
import { type Field, pluck } from '../field.ts';
import type { ConfigFields } from './config-types.ts';
import { valuesOf } from './fields.ts';
import type { Pool } from './pools.ts';

export const FEATURE_SETS: readonly string[] = ['TechPreviewNoUpgrade', 'DevPreviewNoUpgrade', 'CustomNoUpgrade'];

const GATE_ENTRY = /^([^=]*)=(?:(1|t|T|true|True|TRUE)|0|f|F|false|False|FALSE)$/;

export function parseGate(entry: string): { name: string; on: boolean } | undefined {
  const [, name, on] = GATE_ENTRY.exec(entry) ?? [];
  return name === undefined ? undefined : { name, on: on !== undefined };
}

export interface Gate {
  name: string;
  /** The releases in which it guards its fields. */
  releases: ReleaseRange;
  /** The first release whose default feature set has it on. */
  onFrom?: VersionId<'openshift'>;
  /** The fields that the config uses, of those that it guards. */
  uses(config: ConfigFields, release: Release): readonly Field<unknown>[];
}

const set = (...fields: readonly Field<unknown>[]): Field<unknown>[] => fields.filter(({ isSet }) => isSet);
const longerThan = (length: number, ...lists: readonly Field<unknown[]>[]): Field<unknown>[] =>
  lists.filter(({ items }) => items.length > length);
const matching = (pattern: RegExp, ...fields: readonly Field<string>[]): Field<unknown>[] =>
  fields.filter(({ text }) => pattern.test(text));
const machinePools = ({ controlPlane, compute }: ConfigFields): Pool[] => [controlPlane, ...compute.items];
const ownDns =
  (name: 'aws' | 'azure' | 'gcp'): Gate['uses'] =>
  ({ platform }) =>
    matching(/^Enabled$/, platform.get(name).get('userProvisionedDNS'));

/** It goes by the major version, so 4.23 and 5.0 differ here. */
function defaultStreamOf({ id, distribution }: Release): string {
  if (distribution === 'okd') return 'centos-10';
  return id.startsWith('4.') ? 'rhel-9' : 'rhel-10';
}

export const GATES: readonly Gate[] = [
  {
    name: 'HighlyAvailableArbiter',
    releases: { from: '4.19', to: '4.21' },
    onFrom: '4.20',
    uses: ({ arbiter }) => set(arbiter),
  },
  {
    name: 'DualReplica',
    releases: { from: '4.19' },
    onFrom: '4.22',
    uses: ({ controlPlane }) => set(controlPlane.get('fencing')),
  },
  {
    name: 'MultiDiskSetup',
    releases: { from: '4.20' },
    uses: (config) => longerThan(0, ...pluck(machinePools(config), 'diskSetup')),
  },
  {
    name: 'NodeSwap',
    releases: { from: '4.20', to: '4.20' },
    uses: (config) =>
      matching(
        /^swap$/,
        ...machinePools(config).flatMap(({ fields: { diskSetup } }) => pluck(diskSetup.items, 'type')),
      ),
  },
  { name: 'OSStreams', releases: { from: '4.22', to: '4.22' }, uses: ({ osImageStream }) => set(osImageStream) },
  {
    name: 'OSStreams',
    releases: { from: '4.23' },
    onFrom: '4.23',
    uses: ({ osImageStream }, release) => (osImageStream.text === defaultStreamOf(release) ? [] : set(osImageStream)),
  },
  { name: 'ConfigurablePKI', releases: { from: '4.23' }, uses: ({ pki }) => set(pki) },
  {
    name: 'ClusterAPIControlPlaneInstall',
    releases: { from: '4.22' },
    uses: ({ controlPlane }) => matching(/^ClusterAPI$/, controlPlane.get('management')),
  },
  {
    name: 'ClusterAPIComputeInstall',
    releases: { from: '4.22' },
    uses: ({ compute }) => matching(/^ClusterAPI$/, ...pluck(compute.items, 'management')),
  },
  {
    name: 'OnPremDNSRecords',
    releases: { from: '4.21' },
    uses: ({
      platform: {
        fields: { baremetal, nutanix, openstack, vsphere },
      },
    }) =>
      matching(
        /^External$/,
        ...pluck<{ dnsRecordsType: string }, 'dnsRecordsType'>(
          [baremetal, nutanix, openstack, vsphere],
          'dnsRecordsType',
        ),
      ),
  },

  { name: 'AWSClusterHostedDNS', releases: { from: '4.18', to: '4.19' }, uses: ownDns('aws') },
  { name: 'AWSClusterHostedDNSInstall', releases: { from: '4.20' }, onFrom: '4.23', uses: ownDns('aws') },
  {
    name: 'AWSDualStackInstall',
    releases: { from: '4.22' },
    onFrom: '4.23',
    uses: ({ platform }) => matching(/^DualStack/, platform.get('aws.ipFamily')),
  },
  {
    name: 'AWSEuropeanSovereignCloudInstall',
    releases: { from: '4.22' },
    uses: ({ platform }) => matching(/^eusc-/, platform.get('aws.region')),
  },
  {
    name: 'AWSDedicatedHosts',
    releases: { from: '4.22' },
    uses: ({ compute }) => set(...compute.items.map(({ fields: { platform } }) => platform.get('aws.hostPlacement'))),
  },

  { name: 'AzureClusterHostedDNSInstall', releases: { from: '4.20', to: '4.21' }, uses: ownDns('azure') },
  {
    name: 'AzureDualStackInstall',
    releases: { from: '4.22' },
    uses: ({ platform }) => matching(/^DualStack/, platform.get('azure.ipFamily')),
  },
  {
    name: 'AzureMultiDisk',
    releases: { from: '4.20' },
    uses: (config) =>
      longerThan(0, ...machinePools(config).map(({ fields: { platform } }) => platform.get('azure.dataDisks'))),
  },
  {
    name: 'MachineAPIMigration',
    releases: { from: '4.19' },
    uses: ({ controlPlane, platform }) =>
      longerThan(
        1,
        ...[controlPlane.get('platform.azure'), platform.get('azure.defaultMachinePlatform')].map(
          ({ fields: { identity } }) => identity.get('userAssignedIdentities'),
        ),
      ),
  },

  {
    name: 'GCPLabelsTags',
    releases: { to: '4.16' },
    uses: ({ platform }) => longerThan(0, platform.get('gcp.userLabels'), platform.get('gcp.userTags')),
  },
  { name: 'GCPClusterHostedDNS', releases: { to: '4.19' }, uses: ownDns('gcp') },
  { name: 'GCPClusterHostedDNSInstall', releases: { from: '4.20', to: '4.20' }, uses: ownDns('gcp') },
  {
    name: 'GCPCustomAPIEndpoints',
    releases: { from: '4.19', to: '4.19' },
    uses: ({ platform }) => longerThan(0, platform.get('gcp.serviceEndpoints')),
  },
  {
    name: 'GCPCustomAPIEndpointsInstall',
    releases: { from: '4.20', to: '4.20' },
    uses: ({ platform }) => longerThan(0, platform.get('gcp.serviceEndpoints')),
  },

  {
    name: 'VSphereMultiVCenters',
    releases: { from: '4.17', to: '4.18' },
    onFrom: '4.18',
    uses: ({ platform }) => longerThan(1, platform.get('vsphere.vcenters')),
  },
  {
    name: 'VSphereMultiNetworks',
    releases: { from: '4.18' },
    onFrom: '4.20',
    uses: ({
      platform: {
        fields: { vsphere },
      },
    }) => [
      ...longerThan(
        1,
        ...vsphere.get('failureDomains').items.map(({ fields: { topology } }) => topology.get('networks')),
      ),
      ...set(vsphere.get('nodeNetworking')),
    ],
  },
  {
    name: 'VSphereMultiDisk',
    releases: { from: '4.19' },
    onFrom: '4.20',
    uses: (config) =>
      longerThan(0, ...machinePools(config).map(({ fields: { platform } }) => platform.get('vsphere.dataDisks'))),
  },
  {
    name: 'VSphereHostVMGroupZonal',
    releases: { from: '4.19', to: '4.22' },
    onFrom: '4.22',
    uses: ({ platform }) =>
      platform
        .get('vsphere.failureDomains')
        .items.flatMap(({ fields: { zoneType, topology } }) =>
          [...matching(/^HostGroup$/, zoneType), ...set(topology.get('hostGroup'))].slice(0, 1),
        ),
  },
];

/** With CustomNoUpgrade the installer takes every gate that is not listed as off, even one that is on by default. */
export function isGateOn(
  { name, onFrom }: Gate,
  { featureSet, featureGates }: ConfigFields,
  release: Release,
): boolean {
  if (featureSet.text === 'CustomNoUpgrade')
    return valuesOf(featureGates)
      .map(parseGate)
      .some((gate) => gate?.name === name && gate.on);
  return featureSet.isSet || (onFrom !== undefined && isIn(release, { from: onFrom }));
}
