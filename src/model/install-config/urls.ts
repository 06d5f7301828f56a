// What the installer asks of URLs.
import { type GoUrl, parseUrl as parseReference, parseRequestUri } from '../../core/go/url.ts';

/** Undefined for a text that is malformed or has no scheme. */
export function parseUrl(text: string): GoUrl | undefined {
  const url = parseRequestUri(text);
  return url?.scheme ? url : undefined;
}

/** A cloud service's endpoint, for which https is assumed. `target` is its path and query. */
export function parseEndpoint(text: string): (GoUrl & { target: string }) | undefined {
  const url = parseReference(/^[^:]+:\/\//.test(text) ? text : `https://${text}`);
  return url && { ...url, target: url.query === undefined ? url.path : `${url.path}?${url.query}` };
}

export const isWebUrl = (text: string): boolean => ['http', 'https'].includes(parseUrl(text)?.scheme ?? '');
