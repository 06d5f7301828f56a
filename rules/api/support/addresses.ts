// Addresses as the server reads them: unlike Go itself, it still takes leading zeros, as decimal.
import ipaddr from 'ipaddr.js';
import type { Format } from './field.ts';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

function parseIPv4(text: string): ipaddr.IPv4 | undefined {
  const octets = /^\d+\.\d+\.\d+\.\d+$/.test(text) ? text.split('.').map(Number) : undefined;
  return octets?.every((octet) => octet <= 255) ? new ipaddr.IPv4(octets) : undefined;
}

function parseIPv6(text: string): ipaddr.IPv6 | undefined {
  if (text.length > 100 || !/^[\da-f:.]+$/i.test(text)) return undefined;
  const plain = text.replace(/\b0+(?=[\da-f])/gi, '');
  return ipaddr.IPv6.isValid(plain) ? ipaddr.IPv6.parse(plain) : undefined;
}

export function parseAddress(text: string): Address | undefined {
  const long = text.includes(':') ? parseIPv6(text) : undefined;
  return long?.isIPv4MappedAddress() ? long.toIPv4Address() : (long ?? parseIPv4(text));
}

export interface Network {
  address: Address;
  bits: number;
}

export function parseNetwork(text: string): Network | undefined {
  const [, start = '', bits] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const address = parseIPv4(start) ?? parseIPv6(start);
  return address && Number(bits) <= address.toByteArray().length * 8 ? { address, bits: Number(bits) } : undefined;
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
