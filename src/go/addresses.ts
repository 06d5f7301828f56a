// The texts that Go's net package takes for addresses, which are fewer than ipaddr.js takes.
import { isIP } from 'node:net';

export const isAddress = (text: string): boolean => isIP(text) !== 0 && !text.includes('%');

/** As net.ParseCIDR reads it, which lets a length start with zeros. */
export function splitCidr(text: string): { address: string; bits: number } | undefined {
  const [, address = '', length] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const bits = Number(length);
  return isAddress(address) && bits <= (address.includes(':') ? 128 : 32) ? { address, bits } : undefined;
}

export const isCidr = (text: string): boolean => splitCidr(text) !== undefined;

/** As netip.ParsePrefix reads it. */
export const isPrefix = (text: string): boolean => isCidr(text) && !/\/0\d/.test(text);

/** Kubernetes still takes the leading zeros that Go has come to refuse, and reads them as decimal. */
export const withoutLeadingZeros = (text: string): string => text.replace(/(?<=^|[.:])0+(?=[\da-f])/gi, '');
