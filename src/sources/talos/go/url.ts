// What Talos asks of URLs.
import { isIPv6 } from '../../../core/go/addresses.ts';
import { type GoUrl, parseUrl as parseReference } from '../../../core/go/url.ts';

export type { GoUrl };

/** Talos is built with a recent Go, which takes brackets only around an IPv6 address. */
export function parseUrl(text: string): GoUrl | undefined {
  const url = parseReference(text);
  return url?.host.includes('[') && !(url.host.startsWith('[') && isIPv6(url.hostname)) ? undefined : url;
}

/** What Talos demands of a URL that it will connect to. */
export function isEndpoint(text: string): boolean {
  const url = parseUrl(text);
  if (url && !url.host.startsWith('[') && url.host.split(':').length > 3) return false;
  return Boolean(url?.hostname) && (!url?.port || (Number(url.port) >= 1 && Number(url.port) <= 65535));
}

export const hasNoPath = ({ path }: GoUrl): boolean => path === '' || path === '/';
