// URLs as Go's net/url reads them. JavaScript's URL mends much that Go refuses, and refuses some that it takes.

export interface GoUrl {
  /** In lower case; empty for a relative URL. */
  scheme: string;
  user?: string;
  /** With its port and brackets. */
  host: string;
  hostname: string;
  port: string;
  path: string;
  /** Undefined where there is no question mark. */
  query?: string;
}

const CONTROL = /[^ -~\x80-\uffff]/;
const BROKEN_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[-\w.:~!$&'()*+,;=%@]*$/;
/** Only bytes beyond ASCII, and the percent sign itself, may be escaped in a host. */
const NOT_IN_HOST = /[ #/?@\\^`{|}]|%(?![89a-f][\da-f]|25)/i;
const PORT = /:(\d*)$/;

function isHost(host: string): boolean {
  const hasValidPort = host.startsWith('[') ? /\](?::\d*)?$/.test(host) : !host.includes(':') || PORT.test(host);
  return hasValidPort && !NOT_IN_HOST.test(host);
}

function parse(text: string, isRequest: boolean): GoUrl | undefined {
  if (CONTROL.test(text)) return undefined;
  const [, written = '', rest = '', query] = /^(?:([a-z][a-z\d+.-]*):)?([^?]*)(?:\?(.*))?$/is.exec(text) ?? [];
  const scheme = written.toLowerCase();
  if (!rest.startsWith('/') && text !== '*') {
    if (scheme) return { scheme, host: '', hostname: '', port: '', path: '', query };
    if (isRequest || /^[^/]*:/.test(rest)) return undefined;
  }
  const mayHaveHost = scheme !== '' || !(isRequest || rest.startsWith('///'));
  const [, authority = '', path = rest] = (mayHaveHost && /^\/\/([^/]*)(.*)$/s.exec(rest)) || [];
  const at = authority.lastIndexOf('@');
  const [user, host] = [at < 0 ? undefined : authority.slice(0, at), authority.slice(at + 1)];
  if (!isHost(host) || !USER.test(user ?? '') || BROKEN_ESCAPE.test(`${user}/${path}`)) return undefined;
  const hostname = host.replace(PORT, '').replace(/^\[(.*)\]$/, '$1');
  return { scheme, user, host, hostname, port: PORT.exec(host)?.[1] ?? '', path, query };
}

/** url.ParseRequestURI: an absolute URL or an absolute path, in which `#` is an ordinary character. */
export const parseRequestUri = (text: string): GoUrl | undefined => parse(text, true);

/** url.Parse: any reference, relative ones too. The fragment is checked and dropped. */
export function parseUrl(text: string): GoUrl | undefined {
  const [reference = ''] = text.split('#', 1);
  return BROKEN_ESCAPE.test(text.slice(reference.length)) ? undefined : parse(reference, false);
}
