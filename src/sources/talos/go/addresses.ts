// What Talos asks of addresses.

import ipaddr from 'ipaddr.js';
import { isAddress, isCidr, isIPv4, isIPv6, isPrefix } from '../../../core/go/addresses.ts';

export { isAddress, isCidr, isPrefix };

/** May carry an IPv6 zone. */
export const isZonedAddress = (text: string): boolean => isIPv4(text) || isIPv6(text);

/** An address or a subnet, perhaps excluded with `!`. */
export function isSubnetFilter(text: string): boolean {
  const subnet = text.replace(/^!/, '');
  return isPrefix(subnet) || isZonedAddress(subnet);
}

export const isPort = (text: string): boolean => /^\d+$/.test(text) && Number(text) <= 65535;

export function splitHostPort(text: string): { host: string; port: string } | undefined {
  const [, bracketed, plain, port] = /^(?:\[([^[\]]*)\]|([^:[\]]*)):([^:[\]]*)$/.exec(text) ?? [];
  return port === undefined ? undefined : { host: bracketed ?? plain ?? '', port };
}

export function isAddressPort(text: string): boolean {
  const { host = '', port = '' } = splitHostPort(text) ?? {};
  return (text.startsWith('[') ? isIPv6(host) : isIPv4(host)) && isPort(port);
}

/** Whether an address, or the one that starts a prefix, is all zeros. */
export const isUnspecified = (text: string): boolean => /^[0:.]+(?:\/|$)/.test(text);

/** An address counts as a subnet of one. */
function subnetOf(text: string): ReturnType<typeof ipaddr.parseCIDR> | undefined {
  const cidr = isAddress(text) ? `${text}/${isIPv4(text) ? 32 : 128}` : text;
  return isCidr(cidr) ? ipaddr.parseCIDR(cidr) : undefined;
}

/** False where either is malformed. */
export function overlap(first: string, second: string): boolean {
  const [a, b] = [subnetOf(first), subnetOf(second)];
  return a !== undefined && a[0].kind() === b?.[0].kind() && a[0].match(b[0], Math.min(a[1], b[1]));
}
