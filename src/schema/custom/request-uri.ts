// Go's url.ParseRequestURI, which takes and refuses other texts than JavaScript's URL does.

export interface RequestUri {
  scheme: string;
  user?: string;
  /** With its port. */
  host: string;
  path: string;
  query: string;
}

const BROKEN_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[-\w.:~!$&'()*+,;=%@]*$/;
/** Only bytes beyond ASCII, and the percent sign itself, may be escaped in a host. */
const NOT_IN_HOST = /[ #/?@\\^`{|}]|%(?![89a-f][\da-f]|25)/i;

function isHost(host: string): boolean {
  const hasValidPort = host.startsWith('[') ? /\](?::\d*)?$/.test(host) : !host.includes(':') || /:\d*$/.test(host);
  return hasValidPort && !NOT_IN_HOST.test(host);
}

/** An absolute URL or an absolute path. `//host/path` has a host only where `schemeIsOptional`. */
export function parseRequestUri(text: string, schemeIsOptional = false): RequestUri | undefined {
  if (text === '*') return { scheme: '', host: '', path: text, query: '' };
  if (/[^ -~\x80-\uffff]/.test(text)) return undefined;
  const [, written = '', rest = '', query = ''] = /^(?:([a-z][a-z\d+.-]*):)?([^?]*)(?:\?(.*))?$/is.exec(text) ?? [];
  const scheme = written.toLowerCase();
  if (!rest.startsWith('/')) return scheme ? { scheme, host: '', path: '', query } : undefined;
  const [, authority = '', path = rest] = ((scheme || schemeIsOptional) && /^\/\/([^/]*)(.*)$/s.exec(rest)) || [];
  const at = authority.lastIndexOf('@');
  const [user, host] = [at < 0 ? undefined : authority.slice(0, at), authority.slice(at + 1)];
  const isValid = isHost(host) && USER.test(user ?? '') && !BROKEN_ESCAPE.test(`${user}/${path}`);
  return isValid ? { scheme, user, host, path, query } : undefined;
}
