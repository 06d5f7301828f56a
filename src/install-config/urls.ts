// URLs as Go's net/url reads them. JavaScript's URL repairs much that Go refuses, and refuses some that it takes.

export interface GoUrl {
  scheme: string;
  hostname: string;
  /** The path and the query. */
  target: string;
}

const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER_INFO = /^[\w.:~!$&'()*+,;=%@-]*$/;
const HOST_CHARACTERS = /^[\w.~!$&'()*+,;=:[\]<>"\u0080-\uffff-]*$/;

function hostnameOf(authority: string): string | undefined {
  const at = authority.lastIndexOf('@');
  const [user, host] = [authority.slice(0, Math.max(at, 0)), authority.slice(at + 1)];
  if (!USER_INFO.test(user) || BAD_ESCAPE.test(user)) return undefined;
  if (host.startsWith('[')) return /^\[([^\]\s]*)\](?::\d*)?$/.exec(host)?.[1];
  if (!HOST_CHARACTERS.test(host)) return undefined;
  return host.includes(':') ? /^(.*):\d*$/.exec(host)?.[1] : host;
}

/** Undefined for a text that is malformed or has no scheme. */
export function parseUrl(text: string): GoUrl | undefined {
  const [, scheme, authority = '', path = '', query = ''] =
    /^([a-z][a-z\d+.-]*):(?:\/\/([^/?]*))?([^?]*)(.*)$/is.exec(text) ?? [];
  const hostname = hostnameOf(authority);
  if (scheme === undefined || hostname === undefined || /[^ -~\u0080-\uffff]/.test(text) || BAD_ESCAPE.test(path))
    return undefined;
  return { scheme: scheme.toLowerCase(), hostname, target: path + query };
}

/** A cloud service's endpoint, for which https is assumed. */
export const parseEndpoint = (text: string): GoUrl | undefined =>
  parseUrl((/^[^:]+:\/\//.test(text) ? text : `https://${text}`).split('#')[0] ?? '');

export const isWebUrl = (text: string): boolean => ['http', 'https'].includes(parseUrl(text)?.scheme ?? '');
