import { compareText, sum } from '../../core/collections.ts';
import { type Address, contains, type IpFamily, type Network, overlap, parseCidr } from '../../core/go/network.ts';
import { memoize } from '../../core/memoize.ts';
import { listed, quote } from '../../core/wording.ts';
import { type Field, pluck } from '../field.ts';
import type { ConfigFields } from './config-types.ts';

export type NetworkRole = 'machine' | 'service' | 'cluster';

export interface NetworkEntry {
  role: NetworkRole;
  cidr: Field<string>;
  /** Undefined where the entry has no `cidr`. */
  network: Network | undefined;
}

export const NETWORK_ROLES: readonly NetworkRole[] = ['machine', 'service', 'cluster'];

const networkIn = memoize((cidr: Field<string>) => parseCidr(cidr.text));

export function networksOf(
  { networking }: ConfigFields,
  roles: readonly NetworkRole[] = NETWORK_ROLES,
): NetworkEntry[] {
  return roles.flatMap((role) => {
    const cidrs =
      role === 'service'
        ? networking.get('serviceNetwork').items
        : pluck(networking.get(`${role}Network`).items, 'cidr');
    return cidrs.map((cidr) => ({ role, cidr, network: networkIn(cidr) }));
  });
}

/** Without any whose address is all zeros, which is a fault of its own and would overlap everything. */
export const specifiedNetworks = (config: ConfigFields): NetworkEntry[] =>
  networksOf(config).filter(({ network }) => network?.address !== 0n);

/** The installer takes an entry that has no `cidr` for IPv6. */
export const familiesOf = (config: ConfigFields, role: NetworkRole): IpFamily[] =>
  networksOf(config, [role]).map(({ network }) => network?.family ?? 'IPv6');

/** The service networks alone decide. */
export const isDualStack = (config: ConfigFields): boolean => new Set(familiesOf(config, 'service')).size === 2;

export const isOnMachineNetwork = (config: ConfigFields, ip: Address | undefined): boolean =>
  networksOf(config, ['machine']).some(({ network }) => contains(network, ip));

/** `the default cluster network "10.128.0.0/14"`. */
export const describeNetwork = ({ role, cidr }: NetworkEntry): string =>
  `the ${cidr.origin === 'default' ? 'default ' : ''}${role} network ${quote(cidr.text)}`;

export const describeMachineNetworks = (config: ConfigFields): string =>
  listed(networksOf(config, ['machine']).map(describeNetwork), 'or');

export const usesOvn = ({ networking }: ConfigFields): boolean =>
  networking.get('networkType').text === 'OVNKubernetes';

/** How many nodes the cluster networks of a family have a subnet for; undefined where a `hostPrefix` is unusable. */
export function nodeSubnetCount({ networking }: ConfigFields, family: IpFamily): number | undefined {
  const spareBits = networking.get('clusterNetwork').items.flatMap(({ fields: { cidr, hostPrefix } }) => {
    const network = parseCidr(cidr.text);
    return network?.family === family ? [hostPrefix.number - network.prefix] : [];
  });
  return spareBits.some((bits) => bits < 0) ? undefined : sum(spareBits.map((bits) => 2 ** bits));
}

/** Each network that lies inside another, after that other. Two CIDRs overlap in no other way. */
export function overlappingNetworks(config: ConfigFields): [outer: NetworkEntry, inner: NetworkEntry][] {
  const sorted = specifiedNetworks(config)
    .flatMap((entry) => (entry.network ? [{ entry, ...entry.network }] : []))
    .sort((a, b) => compareText(a.family, b.family) || Number(a.first - b.first) || a.prefix - b.prefix);
  const pairs: [NetworkEntry, NetworkEntry][] = [];
  let outer: NetworkEntry | undefined;
  for (const { entry } of sorted) {
    if (outer && overlap(outer.network, entry.network)) pairs.push([outer, entry]);
    else outer = entry;
  }
  return pairs;
}
