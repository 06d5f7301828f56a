// Addresses as the server reads them: unlike Go itself, it still takes leading zeros, as decimal.
import ipaddr from 'ipaddr.js';
import { isAddress, splitCidr, withoutLeadingZeros } from '../../../src/core/go/addresses.ts';
import type { Format } from './field.ts';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

export function parseAddress(text: string): Address | undefined {
  const plain = withoutLeadingZeros(text);
  return isAddress(plain) ? ipaddr.process(plain) : undefined;
}

export interface Network {
  address: Address;
  bits: number;
}

export function parseNetwork(text: string): Network | undefined {
  const cidr = splitCidr(withoutLeadingZeros(text));
  return cidr && { address: ipaddr.parse(cidr.address), bits: cidr.bits };
}

export const holds = ({ address, bits }: Network, other: Address): boolean =>
  address.kind() === other.kind() && other.match(address, bits);

export const familyOf = (address: Address): string => (address.kind() === 'ipv4' ? 'IPv4' : 'IPv6');

export const IP_ADDRESS: Format<string> = (value) => (parseAddress(value) ? undefined : 'be an IP address');

export const CIDR: Format<string> = (value) => (parseNetwork(value) ? undefined : 'be a CIDR such as 10.0.0.0/16');

function isLinkLocalMulticast(address: Address): boolean {
  const [first, second = 0, third] = address.toByteArray();
  return address.kind() === 'ipv4' ? first === 224 && second === 0 && third === 0 : first === 255 && second % 16 === 2;
}

/** An address that traffic can be sent to from another host. */
export const ROUTABLE_ADDRESS: Format<string> = (value) => {
  const address = parseAddress(value);
  if (!address) return IP_ADDRESS(value);
  const special =
    address.toByteArray().every((byte) => byte === 0) ||
    ['loopback', 'linkLocal'].includes(address.range()) ||
    isLinkLocalMulticast(address);
  return special ? 'not be an unspecified, loopback or link-local address' : undefined;
};
