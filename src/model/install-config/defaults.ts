// What the installer fills in. Defaults that come from DNS or from the environment are left out.

import { nthAddress, parseCidr } from '../../core/go/network.ts';
import { own, type Path } from '../../core/json.ts';
import { isIn, type Release, type ReleaseRange } from '../../core/releases.ts';
import type { Draft } from './draft.ts';

export const DEFAULT_MACHINE_NETWORK = '10.0.0.0/16';

const OVN_IS_DEFAULT: ReleaseRange = { from: '4.12' };
const OVN_IN_ANY_CASE: ReleaseRange = { from: '4.19' };
const OPENSTACK_PASSES_CREDENTIALS_THROUGH: ReleaseRange = { from: '4.21' };

function defaultNetworking(draft: Draft, platform: string | undefined, release: Release): void {
  const networkType = ['networking', 'networkType'];
  draft.setDefault(networkType, isIn(release, OVN_IS_DEFAULT) ? 'OVNKubernetes' : 'OpenShiftSDN');
  if (isIn(release, OVN_IN_ANY_CASE) && draft.text(networkType).toLowerCase() === 'ovnkubernetes')
    draft.set(networkType, 'OVNKubernetes');
  draft.setDefault(
    ['networking', 'machineNetwork'],
    [{ cidr: platform === 'powervs' ? '192.168.0.0/24' : DEFAULT_MACHINE_NETWORK }],
  );
  draft.setDefault(['networking', 'serviceNetwork'], ['172.30.0.0/16']);
  draft.setDefault(['networking', 'clusterNetwork'], [{ cidr: '10.128.0.0/14', hostPrefix: 23 }]);
}

function defaultPools(draft: Draft): void {
  const pools: Path[] = [['controlPlane'], ...draft.items(['compute'])];
  draft.set(['controlPlane', 'name'], 'master');
  if (!pools.some((pool) => draft.text([...pool, 'name']) === 'worker')) {
    const added = ['compute', pools.length - 1];
    draft.derive(added, ...pools.slice(1).map((pool) => [...pool, 'name']));
    draft.setDefault(added, { name: 'worker' });
    pools.push(added);
  }
  if (draft.has(['arbiter'])) {
    draft.set(['arbiter', 'name'], 'arbiter');
    pools.push(['arbiter']);
  }
  for (const pool of pools) {
    if (pool[0] === 'compute') draft.derive([...pool, 'replicas'], [...pool, 'name']);
    draft.setDefault([...pool, 'replicas'], ['edge', 'arbiter'].includes(draft.text([...pool, 'name'])) ? 0 : 3);
    draft.setDefault([...pool, 'hyperthreading'], 'Enabled');
    // In truth that of the installer's build, which the file does not tell.
    draft.setDefault([...pool, 'architecture'], 'amd64');
  }
}

type At = (...rest: Path) => Path;

function defaultBareMetal(draft: Draft, at: At): void {
  for (const host of draft.items(at('hosts'))) if (draft.has(host)) draft.setDefault([...host, 'bootMode'], 'UEFI');
  draft.setDefault(at('provisioningNetwork'), 'Managed');
  const mode = draft.text(at('provisioningNetwork'));
  if (mode === 'Disabled') return;
  for (const name of [
    'provisioningNetworkCIDR',
    'bootstrapProvisioningIP',
    'clusterProvisioningIP',
    'provisioningDHCPRange',
  ])
    draft.derive(at(name), at('provisioningNetwork'), at('provisioningNetworkCIDR'));
  draft.setDefault(at('provisioningNetworkCIDR'), '172.22.0.0/24');
  const network = parseCidr(draft.text(at('provisioningNetworkCIDR')));
  draft.setDefault(at('bootstrapProvisioningIP'), nthAddress(network, 2));
  draft.setDefault(at('clusterProvisioningIP'), nthAddress(network, 3));
  const start = nthAddress(network, 10);
  if (mode === 'Managed' && start) draft.setDefault(at('provisioningDHCPRange'), `${start},${nthAddress(network, -2)}`);
}

function defaultOpenStack(draft: Draft, at: At, release: Release): void {
  if (isIn(release, OPENSTACK_PASSES_CREDENTIALS_THROUGH)) draft.setDefault(['credentialsMode'], 'Passthrough');
  if (draft.text(at('loadBalancer', 'type')) === 'UserManaged') return;
  const cidr = ['networking', 'machineNetwork', 0, 'cidr'];
  const network = parseCidr(draft.text(cidr));
  for (const [name, offset] of Object.entries({ apiVIPs: 5, ingressVIPs: 7 })) {
    draft.derive(at(name), cidr, at('loadBalancer', 'type'));
    const vip = nthAddress(network, offset);
    if (vip) draft.setDefault(at(name), [vip]);
  }
}

const manualCredentials = (draft: Draft): void => draft.setDefault(['credentialsMode'], 'Manual');

const PLATFORM_DEFAULTS: Readonly<Record<string, (draft: Draft, at: At, release: Release) => void>> = {
  azure(draft, at) {
    draft.setDefault(at('cloudName'), 'AzurePublicCloud');
    draft.setDefault(at('outboundType'), 'Loadbalancer');
    draft.derive(['credentialsMode'], at('cloudName'));
    if (draft.text(at('cloudName')) === 'AzureStackCloud') manualCredentials(draft);
  },
  baremetal: defaultBareMetal,
  nutanix: manualCredentials,
  openstack: defaultOpenStack,
  powervs: manualCredentials,
  vsphere(draft, at) {
    for (const domain of draft.items(at('failureDomains'))) {
      const cluster = draft.text([...domain, 'topology', 'computeCluster']);
      if (cluster) draft.setDefault([...domain, 'topology', 'resourcePool'], `${cluster}/Resources`);
    }
  },
};

export function applyDefaults(draft: Draft, platform: string | undefined, release: Release): void {
  defaultNetworking(draft, platform, release);
  defaultPools(draft);
  draft.setDefault(['publish'], 'External');
  draft.setDefault(['additionalTrustBundlePolicy'], 'Proxyonly');
  if (platform) own(PLATFORM_DEFAULTS, platform)?.(draft, (...rest) => ['platform', platform, ...rest], release);
}
