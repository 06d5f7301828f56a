import { groupBy } from '../../../core/collections.ts';
import { type GoUrl, parseRequestUri, parseUrl } from '../../../core/go/url.ts';
import { fail, Unsupported } from '../errors.ts';
import { named } from '../types.ts';
import { CelMap, Scalar } from '../values.ts';
import { bool, define, instances, list, map, type Overload, string } from './overload.ts';

class Url extends Scalar {
  readonly type = 'kubernetes.URL';
  readonly text: string;
  readonly parts: GoUrl;

  constructor(text: string) {
    super();
    this.text = text;
    // The server checks the text as a request line, then reads it as a URL, where # starts a fragment.
    this.parts = (parseRequestUri(text) && parseUrl(text)) ?? fail('a value is not a URL');
  }
}

function escapedPath(path: string): string {
  if (/^[\w\-.~!$&'()*+,;=:@[\]%/]*$/.test(path)) return path;
  if (path.includes('%')) throw new Unsupported('it reads a path that is only partly escaped');
  return encodeURI(path).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function queryOf(query: string): CelMap {
  const readable = query.split('&').filter((pair) => !/;|%(?![\da-f]{2})/i.test(pair));
  const pairs = groupBy(new URLSearchParams(`?${readable.join('&')}`), ([key]) => key);
  return new CelMap([...pairs].map(([key, values]) => [key, values.map(([, value]) => value)]));
}

export function urls(): Overload[] {
  const url = instances(named('kubernetes.URL'), Url);
  return [
    define('url', [string], url, (text) => new Url(text)),
    define('isURL', [string], bool, (text) => parseRequestUri(text) !== undefined),
    define('.getScheme', [url], string, ({ parts }) => parts.scheme),
    define('.getHost', [url], string, ({ parts }) => parts.host),
    define('.getHostname', [url], string, ({ parts }) => parts.hostname),
    define('.getPort', [url], string, ({ parts }) => parts.port),
    define('.getEscapedPath', [url], string, ({ parts }) => escapedPath(parts.path)),
    define('.getQuery', [url], map(string, list(string)), ({ parts }) => queryOf(parts.query ?? '')),
  ];
}
