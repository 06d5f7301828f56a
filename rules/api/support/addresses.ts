// Addresses as the server reads them: unlike Go itself, it still takes leading zeros, as decimal.
import {
  type Address,
  isCidr,
  isLinkLocalMulticast,
  isLinkLocalUnicast,
  isLoopback,
  isUnspecifiedIp,
  type Network,
  parseCidr,
  parseIp,
  withoutLeadingZeros,
} from '../../../src/rule-api/formats.ts';
import type { Format } from '../../../src/rule-api/index.ts';

export const parseAddress = (text: string): Address | undefined => parseIp(withoutLeadingZeros(text));

export const parseNetwork = (text: string): Network | undefined => parseCidr(withoutLeadingZeros(text));

export const IP_ADDRESS: Format<string> = (value) => (parseAddress(value) ? undefined : 'be an IP address');

export const CIDR: Format<string> = (value) =>
  isCidr(withoutLeadingZeros(value)) ? undefined : 'be a CIDR such as 10.0.0.0/16';

/** An address that traffic can be sent to from another host. */
export const ROUTABLE_ADDRESS: Format<string> = (value) => {
  const address = parseAddress(value);
  if (!address) return IP_ADDRESS(value);
  const special = [isUnspecifiedIp, isLoopback, isLinkLocalUnicast, isLinkLocalMulticast].some((test) => test(address));
  return special ? 'not be an unspecified, loopback or link-local address' : undefined;
};
