// URLs as Go's net/url reads them. The WHATWG parser refuses other texts, and mends some that Go refuses.
import { isIPv6 } from 'node:net';

export interface GoUrl {
  /** In lower case; empty for a relative URL. */
  scheme: string;
  /** With its port and brackets. */
  host: string;
  hostname: string;
  port: string;
  path: string;
}

const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const HOST_CHARACTERS = /^(?:[\w.~!$&'()*+,;=:<>"\]\u0080-\uffff-]|%[89a-f][\da-f]|%25)*$/i;
const USER_CHARACTERS = /^[\w.:~!$&'()*+,;=%@-]*$/;

function readHost(host: string): Pick<GoUrl, 'hostname' | 'port'> | undefined {
  if (host.startsWith('[')) {
    const [, hostname = '', port = ''] = /^\[([^\]]*)\](?::(\d*))?$/.exec(host) ?? [];
    return isIPv6(hostname) ? { hostname, port } : undefined;
  }
  const colon = host.lastIndexOf(':');
  const [hostname, port] = colon < 0 ? [host, ''] : [host.slice(0, colon), host.slice(colon + 1)];
  return HOST_CHARACTERS.test(hostname) && /^\d*$/.test(port) ? { hostname, port } : undefined;
}

export function parseUrl(text: string): GoUrl | undefined {
  const [, written = '', rest = '', fragment = ''] = /^(?:([a-z][a-z\d+.-]*):)?([^?#]*)[^#]*(.*)$/is.exec(text) ?? [];
  if (/[^ -~\u0080-\uffff]/.test(text.slice(0, text.length - fragment.length)) || BAD_ESCAPE.test(fragment))
    return undefined;
  const scheme = written.toLowerCase();
  const hostless = { scheme, host: '', hostname: '', port: '' };
  if (scheme && !rest.startsWith('/')) return { ...hostless, path: '' };
  if (/^[^/]*:/.test(rest) || BAD_ESCAPE.test(rest)) return undefined;
  const [, authority, path = ''] = /^\/\/([^/]*)(.*)$/s.exec(rest) ?? [];
  if (authority === undefined) return { ...hostless, path: rest };
  const at = authority.lastIndexOf('@');
  const host = authority.slice(at + 1);
  const parts = readHost(host);
  return parts && USER_CHARACTERS.test(authority.slice(0, at + 1)) ? { scheme, host, ...parts, path } : undefined;
}

/** What Talos demands of a URL that it will connect to. */
export function isEndpoint(text: string): boolean {
  const url = parseUrl(text);
  if (url && !url.host.startsWith('[') && url.host.split(':').length > 3) return false;
  return Boolean(url?.hostname) && (!url?.port || (Number(url.port) >= 1 && Number(url.port) <= 65535));
}

export const hasNoPath = ({ path }: GoUrl): boolean => path === '' || path === '/';
