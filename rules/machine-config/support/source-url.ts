// The URLs that Ignition fetches from. No message shows one, since it may hold a password or a key.
import { parseUrl } from '../../../src/rule-api/formats.ts';
import { own } from '../../../src/rule-api/values.ts';
import { dataUrlFault, isDataUrl } from './data-url.ts';
import { NOT_VALID } from './effects.ts';

/** With the first spec that has each. */
const SCHEMES: Readonly<Record<string, number>> = { http: 0, https: 0, tftp: 0, s3: 0, gs: 2, arn: 4 };

/** After the service come a region, an account, and a bucket or an access point with the object's key. */
const S3_ARN = /^arn:[^:]*:s3:[^:]*:[^:]*:(?:accesspoint\/.*\/|(?!accesspoint\/).*\/)/i;

export interface UrlFault {
  message: string;
  help?: string;
  logLine: string;
}

export function sourceFault(source: string, spec: number): UrlFault | undefined {
  const inData = isDataUrl(source) && dataUrlFault(source);
  if (inData) return { message: `This data: URL ${inData}.`, logLine: NOT_VALID };
  const url = parseUrl(source);
  if (!url) {
    const help = 'Remove any space or line break, and percent-encode what a URL cannot hold.';
    return { message: 'This source is not a well-formed URL.', help, logLine: 'unable to parse url' };
  }
  if (isDataUrl(source)) return undefined;
  const [first, logLine] = [own(SCHEMES, url.scheme), 'invalid url scheme'];
  if (first === undefined) return { message: 'This source is not a URL of a scheme that Ignition reads.', logLine };
  if (first > spec) {
    const message = `Ignition's spec 3.${spec} does not read ${url.scheme}: URLs.`;
    return { message, help: `Use a version with spec 3.${first} or later.`, logLine };
  }
  if (url.scheme === 'arn' && !S3_ARN.test(source.replace(/[?#].*/s, ''))) {
    const help = 'Write arn:PARTITION:s3:::BUCKET/KEY.';
    return { message: 'This ARN does not name an object in S3.', help, logLine: 'invalid S3 ARN format' };
  }
  if (['s3', 'arn'].includes(url.scheme) && new URLSearchParams(url.query).get('versionId') === '') {
    const help = 'Name the version, or remove the parameter.';
    return { message: 'This URL has an empty versionId.', help, logLine: 'invalid S3 object VersionId' };
  }
  return undefined;
}

export const isHttpUrl = (text: string): boolean => ['http', 'https'].includes(parseUrl(text)?.scheme ?? '');
